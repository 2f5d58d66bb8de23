//! What home and the backup may know of five-a-side.

use leptos::prelude::AnyView;

use super::records::{
    BOOKMARK, CAREERS_KEPT, CLUBS_ADDED, CLUBS_MERGED, CURRENT_CLUB, FAST_MATCHES, MATCHES_MERGED,
    OtherCareer, RIVALRIES_MERGED, ReplacedFigures, Rivalry, SavedClub, SavedMatch, WATCH_ONLY,
};
use super::text::use_text;
use crate::context::Saves;
use crate::storage::{Counter, ImportReport, Kind, Record, Store};
use crate::widgets::Reminder;
use crate::widgets::text::isolated_text;

/// What it stores, in the order of an import.
pub const KINDS: &[Kind] = &[
    Kind::setting(CURRENT_CLUB),
    Kind::setting(FAST_MATCHES),
    Kind::setting(WATCH_ONLY),
    Kind::setting(BOOKMARK).not_exported(),
    Kind::of::<SavedClub>(),
    Kind::of::<OtherCareer>(),
    Kind::of::<SavedMatch>(),
    Kind::of::<Rivalry>(),
    Kind::of::<ReplacedFigures>(),
];

pub fn imported(report: &ImportReport) -> Vec<String> {
    let t = use_text();
    let clubs = report.count(CLUBS_MERGED) + report.names(CLUBS_ADDED).count();
    let counted = report
        .in_words(&[(MATCHES_MERGED, t.added_matches), (RIVALRIES_MERGED, t.added_rivalries)]);
    let careers = named(report, CAREERS_KEPT).into_iter().map(|club| (t.added_career)(&club));
    (clubs > 0).then(|| (t.added_clubs)(clubs)).into_iter().chain(counted).chain(careers).collect()
}

/// Whose club was added, and what the import leaves the manager to choose.
pub fn after_import(report: &ImportReport) -> Vec<String> {
    let t = use_text();
    let added = named(report, CLUBS_ADDED).into_iter().map(|club| (t.club_was_added)(&club));
    added
        .chain(report.names(CAREERS_KEPT).next().map(|_| t.choose_at_the_club.to_owned()))
        .collect()
}

fn named(report: &ImportReport, counter: Counter) -> Vec<String> {
    report.names(counter).map(isolated_text).collect()
}

/// Its line on the settings screen.
pub fn settings() -> AnyView {
    super::screens::aim_setting()
}

/// Whether the summary would have anything to say.
pub fn has_news(store: &Store) -> bool {
    store.has_any(&[SavedClub::KIND])
}

pub struct ClubSummary {
    /// Whether the club on show has a league match under way. `None` without a club.
    pub is_under_way: fn(Saves) -> Option<bool>,
    pub news: fn(Saves) -> Option<ClubNews>,
    pub reminders: fn(Saves) -> Vec<Reminder>,
}

pub struct ClubNews {
    pub crest: AnyView,
    pub name: String,
    pub next_match: String,
}
