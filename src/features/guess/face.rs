//! What home and the backup may know of the guessing game.

use leptos::prelude::AnyView;

use super::records::{
    CURRENT_GAME, DIFFICULTY, GAMES_ADDED, LIAR_TAUGHT, PEOPLE_ADDED, Person, RANKINGS_MERGED,
    RESULTS_ADDED, Ranking, Results, SavedGame, TURN, TYPED_GUESS, TYPED_MAX, TYPED_NAME, VARIANT,
};
use super::text::use_text;
use crate::context::Saves;
use crate::rules::calendar::Day;
use crate::storage::{ImportReport, Kind, Record, Records, Store};
use crate::widgets::Reminder;

/// What it stores, in the order of an import.
pub const KINDS: &[Kind] = &[
    Kind::setting(TYPED_NAME),
    Kind::setting(DIFFICULTY),
    Kind::setting(VARIANT),
    Kind::setting(TYPED_MAX),
    Kind::setting(LIAR_TAUGHT),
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

/// Whether the summary would have anything to say.
pub fn has_news(store: &Store) -> bool {
    let kinds = [Person::KIND, Results::KIND, SavedGame::KIND, Ranking::KIND];
    store.has_any(&kinds) || !store.setting(TYPED_NAME).is_empty()
}

pub struct GuessSummary {
    pub greeting: fn(Saves) -> Option<String>,
    pub who_is_playing: fn() -> AnyView,
    pub game_under_way: fn(Saves) -> Option<String>,
    /// `None` while a day's puzzle is still to be begun.
    pub daily_progress: fn(Saves, Day) -> Option<String>,
    /// Who has sent that puzzle as a challenge.
    pub daily_challenge: fn(Saves, Day) -> Option<String>,
    pub streak: fn(Saves, Day) -> usize,
    pub reminders: fn(Saves, Day) -> Vec<Reminder>,
}
