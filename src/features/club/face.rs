//! What home and the backup may know of five-a-side.

use leptos::prelude::AnyView;

use super::records::{
    CLUBS_MERGED, CURRENT_CLUB, FAST_MATCHES, MATCHES_MERGED, RIVALRIES_MERGED, Rivalry, SavedClub,
    SavedMatch,
};
use super::text::use_text;
use crate::context::Saves;
use crate::storage::{ImportReport, Kind, Record, Store};
use crate::widgets::Reminder;

/// What it stores, in the order of an import.
pub const KINDS: &[Kind] = &[
    Kind::setting(CURRENT_CLUB),
    Kind::setting(FAST_MATCHES),
    Kind::of::<SavedClub>(),
    Kind::of::<SavedMatch>(),
    Kind::of::<Rivalry>(),
];

pub fn imported(report: &ImportReport) -> Vec<String> {
    let t = use_text();
    report.in_words(&[
        (CLUBS_MERGED, t.added_clubs),
        (MATCHES_MERGED, t.added_matches),
        (RIVALRIES_MERGED, t.added_rivalries),
    ])
}

/// Whether the summary would have anything to say.
pub fn has_news(store: &Store) -> bool {
    store.has_any(&[SavedClub::KIND])
}

pub struct ClubSummary {
    pub news: fn(Saves) -> Option<ClubNews>,
    pub reminders: fn(Saves) -> Vec<Reminder>,
}

pub struct ClubNews {
    pub crest: AnyView,
    pub name: String,
    pub next_match: String,
}
