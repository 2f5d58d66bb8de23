//! What home and the backup may know of players.

use leptos::prelude::AnyView;
use strum::IntoEnumIterator;

pub use super::records::PHOTOS_ADDED;
use super::records::{
    CURRENT_DRAFT, CardCareers, DELETED_ADDED, DRAFTS_ADDED, DeletedPlayer, PLAYERS_ADDED,
    PLAYERS_KEPT_TWICE, PLAYERS_UPDATED, PreviousPhotos, SavedDraft, SavedHistory, SavedPlayer,
};
pub use super::sweep::sweep_photos;
use super::text::use_text;
use crate::context::Saves;
use crate::rules::player::Group;
use crate::storage::{ImportReport, Kind, Record, Store};
use crate::widgets::Reminder;

/// What it stores, in the order of an import.
pub const KINDS: &[Kind] = &[
    Kind::setting(CURRENT_DRAFT),
    Kind::of::<SavedPlayer>(),
    Kind::of::<DeletedPlayer>(),
    Kind::of::<SavedDraft>(),
    Kind::of::<SavedHistory>(),
    Kind::of::<PreviousPhotos>(),
    Kind::of::<CardCareers>(),
];

pub fn imported(report: &ImportReport) -> Vec<String> {
    let t = use_text();
    report.in_words(&[
        (PLAYERS_ADDED, t.added_players),
        (PLAYERS_UPDATED, t.updated_players),
        (PLAYERS_KEPT_TWICE, t.both_versions),
        (PHOTOS_ADDED, t.added_photos),
        (DELETED_ADDED, t.added_deleted),
        (DRAFTS_ADDED, t.added_drafts),
    ])
}

/// The words for the group that a [`crate::storage::RecordError::Sum`] names.
pub fn group_name(key: &'static str) -> &'static str {
    Group::iter().find(|group| group.into_str() == key).map_or(key, use_text().groups)
}

/// Whether the summary would have anything to say.
pub fn has_news(store: &Store) -> bool {
    store.has_any(&[SavedPlayer::KIND, SavedDraft::KIND, DeletedPlayer::KIND])
}

pub struct PlayerSummary {
    pub has_cards: fn(Saves) -> bool,
    /// Cards, or some in the bin.
    pub has_squad: fn(Saves) -> bool,
    pub best_card: fn() -> AnyView,
    pub draft_under_way: fn(Saves) -> Option<String>,
    pub reminders: fn(Saves) -> Vec<Reminder>,
}
