//! What home and the backup may know of the guessing game.

use leptos::prelude::AnyView;

use super::records::{
    CURRENT_GAME, DIFFICULTY, GAMES_ADDED, GuessQueries, HIDE_NAMES, LAST_NAME_USED, LIAR_TAUGHT,
    PEOPLE_ADDED, PEOPLE_GUESSED, Person, RANKINGS_MERGED, RESULTS_ADDED, Ranking, Results,
    SavedGame, TURN, TYPED_GUESS, TYPED_MAX, VARIANT,
};
use super::text::use_text;
use crate::context::Saves;
use crate::rules::calendar::Day;
use crate::storage::{ImportReport, Kind, Record, Records, Store};
use crate::widgets::Reminder;
use crate::widgets::text::{isolated, isolated_text};

/// What it stores, in the order of an import.
pub const KINDS: &[Kind] = &[
    Kind::setting(LAST_NAME_USED),
    Kind::setting(DIFFICULTY),
    Kind::setting(VARIANT),
    Kind::setting(TYPED_MAX),
    Kind::setting(LIAR_TAUGHT),
    Kind::setting(HIDE_NAMES),
    Kind::setting(CURRENT_GAME),
    Kind::setting(TYPED_GUESS),
    Kind::setting(TURN).not_exported(),
    Kind::of::<Person>(),
    Kind::of::<Results>(),
    Kind::of::<SavedGame>(),
    Kind::of::<Ranking>(),
];

pub fn imported(report: &ImportReport) -> Vec<String> {
    let t = use_text();
    report.in_words(&[
        (GAMES_ADDED, t.added_games),
        (RESULTS_ADDED, t.added_results),
        (PEOPLE_ADDED, t.added_people),
        (RANKINGS_MERGED, t.added_rankings),
    ])
}

/// Whether the import took someone in the file for someone here, with no id to go by.
pub fn has_guessed(report: &ImportReport) -> bool {
    report.names(PEOPLE_GUESSED).next().is_some()
}

pub fn has_added_games(report: &ImportReport) -> bool {
    report.count(GAMES_ADDED) + report.count(RESULTS_ADDED) > 0
}

pub fn guess_in_words(report: &ImportReport) -> Option<String> {
    let names: Vec<_> = report.names(PEOPLE_GUESSED).map(isolated_text).collect();
    has_guessed(report).then(|| (use_text().people.went_to)(&names.join(", ")))
}

/// Whose games the phone's are, for someone who may have imported another's.
pub fn lone_player_in_words(saves: Saves) -> Option<String> {
    let name = saves.owner_name().filter(|_| !saves.is_shared())?;
    Some((use_text().people.games_are_for)(&isolated(&name)))
}

pub fn has_results(store: &Store) -> bool {
    store.has_any(&[Results::KIND])
}

/// Whether the summary would have anything to say.
pub fn has_news(store: &Store) -> bool {
    let kinds = [Person::KIND, Results::KIND, SavedGame::KIND, Ranking::KIND];
    store.has_any(&kinds) || !store.setting(LAST_NAME_USED).is_empty()
}

pub struct GuessSummary {
    pub greeting: fn(Saves) -> Option<String>,
    pub who_is_playing: fn() -> AnyView,
    pub game_under_way: fn(Saves) -> Option<String>,
    /// `None` while a day's puzzle is still to be begun.
    pub daily_progress: fn(Saves, Day) -> Option<String>,
    /// Who has sent that puzzle as a challenge.
    pub daily_challenge: fn(Saves, Day) -> Option<String>,
    /// A day's puzzle has a guess, and is not over.
    pub is_daily_under_way: fn(Saves, Day) -> bool,
    /// Whether whoever's turn it is has ever finished a game: of any kind, and of a daily puzzle.
    pub has_played: fn(Saves) -> bool,
    pub has_played_daily: fn(Saves) -> bool,
    pub streak: fn(Saves, Day) -> usize,
    pub reminders: fn(Saves, Day) -> Vec<Reminder>,
}
