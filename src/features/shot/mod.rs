//! Shots at goal, which are taken during a match or in a shoot-out.

pub mod commands;
pub mod link;
pub mod merge;
pub mod records;
pub mod screens;
pub mod sounds;
pub mod text;

pub use self::commands::remove_expired;
pub use self::merge::{ShotReport, merge_backup};
pub use self::sounds::sound_setting;

use self::commands::{accept_shootout, deal_shootout};
use self::link::ShootoutLink;
use self::records::{MUTED, SavedShootout, ShootoutQueries};
use self::text::use_text;
use crate::context::{Cause, Navigation, OpenPage, Page, Saves, lazy, start_once, use_saves};
use crate::route::Route;
use crate::storage::{Record, RecordKind, Records};
use crate::widgets::text::counts_in_words;
use crate::widgets::{DoorNews, News, ReadNews};

lazy! {
    chunk = shootout;
    pub fn pages() -> OpenPage {
        |navigation| Some(open(navigation))
    }
}

lazy! {
    chunk = shootout;
    pub fn news() -> ReadNews {
        |saves, _| {
            let door = DoorNews::of_game(Route::Shootout(None), under_way(saves), true);
            News { doors: vec![door], ..News::default() }
        }
    }
}

fn open(Navigation { route, saves, cause, now, .. }: Navigation) -> Page {
    start_once("shot", || use_saves().on_lost_write(merge::recover));
    let take = saves.new_id();
    if let Route::Shootout(Some(code)) = &route {
        if let Ok(link) = ShootoutLink::read(code) {
            saves.change(|store| accept_shootout(store, &link, take, now));
        }
    } else if cause == Cause::Door || saves.own_shootout().is_none() {
        saves.change(|store| deal_shootout(store, take, now));
    }
    Page { route, view: screens::screen }
}

/// Says which shot is next, in a shoot-out that has begun.
fn under_way(saves: Saves) -> Option<String> {
    let shootout = saves.own_shootout()?.shootout;
    if shootout.aims().is_empty() {
        return None;
    }
    let number = shootout.current()? + 1;
    Some((use_text().common.resume)(&format!("{number} / {}", shootout.shots().len())))
}

pub fn has_news(records: &impl Records) -> bool {
    records.has_any(&[SavedShootout::KIND])
}

pub const KINDS: &[RecordKind] = &[RecordKind::setting(MUTED), RecordKind::of::<SavedShootout>()];

pub fn report_in_words(report: &ShotReport) -> Vec<String> {
    counts_in_words(&[(report.shootouts, use_text().added_shootouts)])
}
