//! Taking a shot: the goal that a match stops on, and the shoot-out.

pub mod commands;
pub mod face;
pub mod link;
pub mod records;
pub mod screens;
pub mod sounds;
mod summary;
pub mod text;

use self::commands::{accept_shootout, deal_shootout};
use self::link::ShootoutLink;
use self::records::ShootoutQueries;
use crate::context::{Arrival, Piece, Way};
use crate::route::Route;

pub static PIECE: Piece =
    Piece { arrive, summary: &summary::SUMMARY, ..Piece::showing(screens::screen) };

#[expect(clippy::unnecessary_wraps, reason = "a piece may also skip an address")]
fn arrive(Arrival { route, saves, way, now, .. }: Arrival) -> Option<Route> {
    let take = saves.new_id();
    if let Route::Shootout(Some(code)) = &route {
        if let Ok(link) = ShootoutLink::read(code) {
            saves.change(|store| accept_shootout(store, &link, take, now));
        }
    } else if way == Way::Door || saves.own_shootout().is_none() {
        saves.change(|store| deal_shootout(store, take, now));
    }
    Some(route)
}
