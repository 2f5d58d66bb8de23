//! Five-a-side: a club for the cards, its league, its matches and its friends.

pub mod commands;
pub mod face;
pub mod link;
pub mod records;
mod screens;
mod summary;
pub mod text;

use self::commands::{count_friendly, migrate_clubs};
use self::link::Replay;
use self::records::{Rivalry, SavedMatch, assign_rivalries};
use crate::context::{Arrival, Piece, use_saves};
use crate::features::player::commands::mark_twins;
use crate::features::player::records::PlayerQueries;
use crate::route::Route;

pub static PIECE: Piece =
    Piece { screen: screens::screen, arrive, summary: &summary::SUMMARY, start };

fn start() {
    use_saves().change(migrate_clubs);
}

#[expect(clippy::unnecessary_wraps, reason = "a piece may also skip an address")]
fn arrive(Arrival { route, saves, .. }: Arrival) -> Option<Route> {
    // A write that another tab overwrites is merged back only into a table that is open.
    _ = (saves.open::<SavedMatch>(), saves.open::<Rivalry>());
    saves.change(assign_rivalries);
    saves.change(|store| mark_twins(store, &saves.players()));
    if let Route::Replay(code) = &route
        && let Ok(replay) = Replay::read(code)
    {
        saves.change(|store| count_friendly(store, &replay));
    }
    Some(route)
}
