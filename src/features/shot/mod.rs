//! Shots at goal, which are taken in a shoot-out, in a duel or during a match.

pub mod commands;
pub mod link;
pub mod merge;
mod news;
pub mod records;
pub mod screens;
pub mod sounds;
pub mod text;

pub use self::commands::remove_expired;
pub use self::merge::{ShotReport, merge_backup};
pub use self::sounds::sound_setting;

use self::commands::{accept_shootout, deal_shootout, receive_duel};
use self::link::{DuelLink, ShootoutLink};
use self::records::{MUTED, SavedDuel, SavedShootout, ShootoutQueries};
use self::text::use_text;
use crate::browser::styles;
use crate::context::{
    Cause, Navigation, OpenPage, Page, follow_chunk, lazy, start_once, use_saves,
};
use crate::route::Route;
use crate::storage::{Record, RecordKind, Records};
use crate::widgets::ReadNews;
use crate::widgets::text::counts_in_words;

lazy! {
    chunk = shootout;
    pub fn pages() -> OpenPage {
        |navigation| Some(open_shootout(navigation))
    }
}

lazy! {
    chunk = duel;
    pub fn duel_pages() -> OpenPage {
        follow_chunk(|navigation| Some(open_shootout(navigation)));
        |navigation| Some(open_duel(navigation))
    }
}

lazy! {
    chunk = shootout;
    pub fn news() -> ReadNews {
        |saves, _| news::gather(saves)
    }
}

/// Adds the styles of the scene and its controls to the page.
pub fn adopt_styles() {
    start_once("shot styles", || {
        styles::adopt(include_str!("../../../style/screens/confetti.css"));
        styles::adopt(include_str!("../../../style/screens/scene.css"));
        styles::adopt(include_str!("../../../style/screens/shot.css"));
    });
}

fn start() {
    adopt_styles();
    start_once("shot", || {
        styles::adopt(include_str!("../../../style/screens/shootout.css"));
        use_saves().on_lost_write(merge::recover);
    });
}

fn open_shootout(Navigation { route, saves, cause, now, .. }: Navigation) -> Page {
    start();
    let id = saves.new_id();
    match &route {
        Route::Shootout(Some(code)) => {
            if let Ok(link) = ShootoutLink::read(code) {
                saves.change(|store| accept_shootout(store, &link, id, now));
            }
        }
        Route::Shootout(None) if cause == Cause::Door || saves.own_shootout().is_none() => {
            saves.change(|store| deal_shootout(store, id, now));
        }
        _ => {}
    }
    Page { route, view: screens::shootout_screen }
}

fn open_duel(Navigation { mut route, saves, now, .. }: Navigation) -> Page {
    start();
    start_once("duel", || styles::adopt(include_str!("../../../style/screens/duel.css")));
    let id = saves.new_id();
    if let Route::DuelLink(code) = &route
        && let Ok(link) = DuelLink::read(code)
        && let Some(duel) = saves.change(|store| receive_duel(store, &link, id, now))
    {
        route = Route::Duel(Some(duel));
    }
    Page { route, view: screens::duel_screen }
}

pub fn has_news(records: &impl Records) -> bool {
    records.has_any(WORTH_KEEPING)
}

pub const KINDS: &[RecordKind] =
    &[RecordKind::setting(MUTED), RecordKind::of::<SavedShootout>(), RecordKind::of::<SavedDuel>()];

/// The record kinds that the user would be sorry to lose.
pub const WORTH_KEEPING: &[&str] = &[SavedShootout::KIND, SavedDuel::KIND];

pub fn report_in_words(report: &ShotReport) -> Vec<String> {
    let t = use_text();
    counts_in_words(&[(report.shootouts, t.added_shootouts), (report.duels, t.added_duels)])
}
