//! The people who share this phone, and whose turn it is. Each has their own games and results.

pub mod commands;
pub mod merge;
pub mod migrate;
pub mod records;
pub mod screens;
pub mod text;

pub use self::merge::PeopleReport;
use self::records::{LAST_NAME_USED, PeopleQueries, Person, TURN};
use self::text::use_text;
use crate::context::Saves;
use crate::storage::RecordKind;
use crate::widgets::text::{counts_in_words, isolated, isolated_text};

pub const KINDS: &[RecordKind] = &[
    RecordKind::setting(LAST_NAME_USED),
    RecordKind::setting(TURN).not_exported(),
    RecordKind::of::<Person>(),
];

pub fn report_in_words(report: &PeopleReport) -> Vec<String> {
    counts_in_words(&[(report.added, use_text().added_people)])
}

/// Asks whether an import was right to match people by name. `None` if nobody was matched by name.
pub fn guess_in_words(report: &PeopleReport) -> Option<String> {
    if report.guessed.is_empty() {
        return None;
    }
    let names: Vec<_> = report.guessed.iter().map(|name| isolated_text(name)).collect();
    Some((use_text().went_to)(&names.join(", ")))
}

/// Tells a lone player who received the imported games, in case the backup was someone else's.
pub fn lone_player_in_words(saves: Saves) -> Option<String> {
    if saves.is_shared() {
        return None;
    }
    Some((use_text().games_are_for)(&isolated(&saves.owner_name()?)))
}
