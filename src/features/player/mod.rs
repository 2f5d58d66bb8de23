//! The player creator, a player's sheet and their card.

pub mod buttons;
pub mod card;
pub mod commands;
pub mod face;
pub mod link;
pub mod merge;
pub mod migrate;
pub mod navigation;
mod news;
pub mod records;
mod screens;
mod sweep;
pub mod text;

pub use self::commands::remove_expired;
pub use self::merge::{PlayerReport, match_link_copies, merge_backup};
pub use self::sweep::sweep_photos;

use std::collections::BTreeSet;

use strum::IntoEnumIterator;

use self::records::{
    CURRENT_DRAFT, CardCareers, DeletedPlayer, PlayerQueries, PreviousPhotos, SavedDraft,
    SavedHistory, SavedPlayer,
};
use self::text::sheet_screen::use_text;
use crate::browser::styles;
use crate::context::{Navigation, OpenPage, Page, lazy, start_once};
use crate::rules::player::Group;
use crate::storage::{Id, Record, RecordKind, Records, Store};
use crate::widgets::ReadNews;
use crate::widgets::text::counts_in_words;

lazy! {
    chunk = creator;
    pub fn creator_pages() -> OpenPage {
        |navigation| {
            start_once("creator", || {
                styles::adopt(include_str!("../../../style/screens/creator.css"));
                styles::adopt(include_str!("../../../style/screens/budget.css"));
                styles::adopt(include_str!("../../../style/screens/group.css"));
                styles::adopt(include_str!("../../../style/screens/season.css"));
            });
            Some(Page { route: navigation::open(navigation)?, view: screens::step_screen })
        }
    }
}

lazy! {
    chunk = sheet;
    pub fn sheet_pages() -> OpenPage {
        open_sheet
    }
}

pub fn open_sheet(navigation: Navigation) -> Option<Page> {
    start_once("sheet", || {
        styles::adopt(include_str!("../../../style/screens/sheet.css"));
        styles::adopt(include_str!("../../../style/screens/printed-sheet.css"));
    });
    Some(Page { route: navigation::open(navigation)?, view: screens::sheet_screen })
}

lazy! {
    chunk = sheet;
    pub fn news() -> ReadNews {
        |saves, _| news::gather(saves)
    }
}

pub fn has_news(records: &impl Records) -> bool {
    records.has_any(&[SavedPlayer::KIND, SavedDraft::KIND, DeletedPlayer::KIND])
}

pub const KINDS: &[RecordKind] = &[
    RecordKind::setting(CURRENT_DRAFT),
    RecordKind::of::<SavedPlayer>(),
    RecordKind::of::<DeletedPlayer>(),
    RecordKind::of::<SavedDraft>(),
    RecordKind::of::<CardCareers>(),
    RecordKind::of::<SavedHistory>().not_exported(),
    RecordKind::of::<PreviousPhotos>().not_exported(),
];

/// The record kinds that the user would be sorry to lose.
pub const WORTH_KEEPING: &[&str] = &[SavedPlayer::KIND];

/// The photos that go into a backup with these records.
pub fn photo_ids(store: &Store) -> Vec<Id> {
    let mut photos = BTreeSet::new();
    photos.extend(store.players().iter().filter_map(|saved| saved.look.photo));
    photos.extend(store.drafts().iter().filter_map(|saved| saved.look.photo));
    photos.extend(
        store.table::<DeletedPlayer>().iter().filter_map(|deleted| deleted.player.look.photo),
    );
    photos.into_iter().collect()
}

pub fn report_in_words(report: &PlayerReport) -> Vec<String> {
    let t = use_text();
    counts_in_words(&[
        (report.added, t.added_players),
        (report.updated, t.updated_players),
        (report.kept_twice, t.both_versions),
        (report.photos, t.added_photos),
        (report.deleted, t.added_deleted),
        (report.drafts, t.added_drafts),
    ])
}

/// The translated name of the group whose key is `field`, or `None` for any other field. A stored
/// player whose attributes do not add up is refused with the group's key as the field.
pub fn group_name(field: &str) -> Option<&'static str> {
    Group::iter()
        .find(|group| group.into_str() == field)
        .map(|group| (use_text().player.groups)(group))
}
