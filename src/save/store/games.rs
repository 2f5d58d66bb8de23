//! Guessing games and their results.

use std::cmp::Reverse;

use super::Store;
use crate::rules::calendar::Month;
use crate::rules::guess::Game;
use crate::save::{GameOwner, Id, Key, Kind, Now, Outcomes, Record, Results, SavedGame};

/// Older finished games keep only their line in the results.
const FINISHED_GAMES_KEPT: usize = 30;

impl Store {
    /// A game of the person whose turn it is.
    pub fn game(&self, id: Id) -> Option<SavedGame> {
        self.game_of(self.owner(), id)
    }

    pub fn game_of(&self, owner: GameOwner, id: Id) -> Option<SavedGame> {
        self.get(Key::Game(owner, id)).and_then(Record::try_as_game)
    }

    /// Newest first.
    pub fn games(&self) -> Vec<SavedGame> {
        self.games_of(self.owner())
    }

    pub(super) fn games_of(&self, owner: GameOwner) -> Vec<SavedGame> {
        let mut games: Vec<SavedGame> =
            self.owned(owner, Kind::Game).filter_map(Record::try_as_game).collect();
        games.sort_unstable_by_key(|saved| (Reverse(saved.began.seconds), saved.id));
        games
    }

    fn owned(&self, owner: GameOwner, kind: Kind) -> impl Iterator<Item = Record> {
        let is_theirs = move |key: &Key| key.kind() == kind && key.owner() == Some(owner);
        self.keys().filter(is_theirs).filter_map(|key| self.get(key))
    }

    /// The game at `#/guess`.
    pub fn current_game(&self) -> Option<SavedGame> {
        self.game(self.settings().game?)
    }

    /// Saves a game and, if it is over, counts it once.
    pub fn put_game(&self, game: SavedGame, now: Now) {
        if game.owner == GameOwner::Guest {
            self.rank_guest(&game, now);
        } else if let Some(results) = self.results_counting(&game, now) {
            self.put(Record::Results(results));
        }
        self.put(Record::Game(game));
    }

    /// Makes a move in a game as it is stored now, since another tab may have played.
    pub fn play(&self, owner: GameOwner, id: Id, now: Now, make_move: impl FnOnce(&mut Game)) {
        if let Some(mut saved) = self.game_of(owner, id) {
            make_move(&mut saved.game);
            self.put_game(saved, now);
        }
    }

    /// Its month's results with `game` added. `None` if it is not over, or is counted already.
    pub(super) fn results_counting(&self, game: &SavedGame, now: Now) -> Option<Results> {
        let mut outcome = game.outcome(now.seconds)?;
        let mut results = self.results(game.owner, game.day().month());
        if results.outcomes.iter().any(|counted| counted.id == game.id) {
            return None;
        }
        // Streaks follow the order of play, even if the clock was once ahead.
        let is_later = |key| matches!(key, Key::Results(_, month) if month > now.day.month());
        let was_ahead = self.keys().any(is_later).then(|| self.outcomes_of(game.owner));
        let earlier = was_ahead.as_ref().map_or(&results.outcomes[..], Outcomes::as_slice);
        if let Some(latest) = earlier.iter().map(|counted| counted.ended).max() {
            outcome.ended = outcome.ended.max(latest.saturating_add(1));
        }
        results.outcomes.push(outcome);
        Some(results)
    }

    /// Drops the oldest games that are finished or were only looked at. A challenge that waits, the
    /// game at `#/guess`, the one `on_screen` and the daily puzzles from yesterday on always stay.
    pub fn prune_games(&self, on_screen: Id, now: Now) {
        let current = self.settings().game;
        let is_idle = |saved: &SavedGame| {
            saved.game.is_over() || (saved.game.guesses().is_empty() && saved.rival.is_none())
        };
        let is_in_use = |id: Id| {
            id == on_screen
                || Some(id) == current
                || id.daily().is_some_and(|daily| daily.day() >= now.day.previous())
        };
        for old in self.games().into_iter().filter(is_idle).skip(FINISHED_GAMES_KEPT) {
            if !is_in_use(old.id) {
                self.remove(Key::Game(old.owner, old.id));
            }
        }
    }

    pub(super) fn results(&self, owner: GameOwner, month: Month) -> Results {
        let stored = self.get(Key::Results(owner, month)).and_then(Record::try_as_results);
        stored.unwrap_or(Results { owner, month, outcomes: Vec::new() })
    }

    pub fn outcomes(&self) -> Outcomes {
        self.outcomes_of(self.owner())
    }

    pub(super) fn outcomes_of(&self, owner: GameOwner) -> Outcomes {
        let months = self.owned(owner, Kind::Results).filter_map(Record::try_as_results);
        Outcomes::new(&months.collect::<Vec<_>>())
    }
}
