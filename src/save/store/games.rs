//! Guessing games and their results.

use super::Store;
use crate::rules::guess::Mode;
use crate::rules::order::sort_by;
use crate::save::json::Json;
use crate::save::{Id, Kind, Now, Outcome, Record, Results, SavedGame, Setting};

/// Older finished games keep only their line in the results.
const FINISHED_GAMES_KEPT: usize = 30;

impl Store {
    pub fn game(&self, id: Id) -> Option<SavedGame> {
        self.get(Kind::Game, &id.to_string()).and_then(as_game)
    }

    /// Newest first.
    pub fn games(&self) -> Vec<SavedGame> {
        let mut games: Vec<SavedGame> =
            self.all(Kind::Game).into_iter().filter_map(as_game).collect();
        sort_by(&mut games, |one, other| one.began.seconds > other.began.seconds);
        games
    }

    /// The game at `#/guess`.
    pub fn current_game(&self) -> Option<SavedGame> {
        self.game(self.pointer(Setting::Game)?)
    }

    /// Saves a game and, if it is over, counts it once.
    pub fn put_game(&self, game: &SavedGame, now: Now) {
        self.count(game, now);
        self.put(&Record::Game(game.clone()));
    }

    pub fn remove_game(&self, id: Id) {
        self.remove(Kind::Game, id);
    }

    fn count(&self, game: &SavedGame, now: Now) {
        let Some(mut outcome) = game.outcome(now.seconds) else { return };
        let mut results = self.results(&game.day().month());
        if results.outcomes.iter().any(|counted| counted.id == game.id) {
            return;
        }
        // Streaks follow the order of play, even if the clock was set back.
        if let Some(latest) = results.outcomes.last() {
            outcome.ended = outcome.ended.max(latest.ended.saturating_add(1));
        }
        results.outcomes.push(outcome);
        self.put(&Record::Results(results));
    }

    /// Drops the oldest games that are finished or were only looked at. The one at `#/guess`, the
    /// one `on_screen` and the daily puzzles from yesterday on always stay.
    pub fn prune_games(&self, on_screen: Id, now: Now) {
        let is_idle = |saved: &SavedGame| saved.game.is_over() || saved.game.guesses().is_empty();
        let is_in_use = |id: Id| {
            id == on_screen
                || Some(id) == self.pointer(Setting::Game)
                || id.daily().is_some_and(|daily| daily.day() >= now.day.previous())
        };
        for old in self.games().into_iter().filter(is_idle).skip(FINISHED_GAMES_KEPT) {
            if !is_in_use(old.id) {
                self.remove_game(old.id);
            }
        }
    }

    pub fn results(&self, month: &str) -> Results {
        match self.get(Kind::Results, month) {
            Some(Record::Results(results)) => results,
            _ => Results { month: month.to_owned(), outcomes: Vec::new() },
        }
    }

    /// Every finished game, month by month.
    pub fn outcomes(&self) -> Vec<Outcome> {
        let mut outcomes: Vec<Outcome> = Vec::new();
        for month in self.ids(Kind::Results) {
            for outcome in self.results(&month).outcomes {
                // A link can be played again in a later month, here or on another phone.
                if outcome.mode != Mode::Challenge
                    || outcomes.iter().all(|earlier| earlier.id != outcome.id)
                {
                    outcomes.push(outcome);
                }
            }
        }
        outcomes
    }

    /// Two tabs that write at the same instant each start from the same old value, and one write
    /// is lost. The tab that is told of it passes the `replaced` text here to be merged back in.
    /// Merging twice changes nothing, so the tabs fall silent.
    pub fn recover(&self, replaced: &str, now: Now) {
        match Json::parse(replaced).and_then(|json| Record::read(&json).ok()) {
            Some(Record::Game(lost)) => {
                if let Some(mut game) = self.game(lost.id) {
                    game.merge(&lost);
                    self.put_game(&game, now);
                }
            }
            Some(Record::Results(lost)) => {
                let mut results = self.results(&lost.month);
                if !results.outcomes.is_empty() && results.merge(&lost.outcomes) > 0 {
                    self.put(&Record::Results(results));
                }
            }
            _ => {}
        }
    }
}

fn as_game(record: Record) -> Option<SavedGame> {
    if let Record::Game(game) = record { Some(game) } else { None }
}
