//! Which game a date or a challenge link leads to. Neither ever replaces another game.

use super::Store;
use crate::rules::calendar::Day;
use crate::rules::guess::Daily;
use crate::save::link::Challenge;
use crate::save::{Id, Now, SavedGame};

/// How long a puzzle that was opened before midnight keeps its place after it.
const GRACE_SECONDS: u32 = 3600;

impl SavedGame {
    /// Opened a moment ago, or played in. A game that was only looked at has not begun.
    pub fn has_begun(&self, now: Now) -> bool {
        !self.game.guesses().is_empty() || self.is_fresh(now)
    }

    fn is_fresh(&self, now: Now) -> bool {
        now.seconds.abs_diff(self.began.seconds) < GRACE_SECONDS
    }
}

impl Store {
    /// The game of a date's puzzle, if it has been opened.
    pub fn daily_game(&self, day: Day) -> Option<SavedGame> {
        self.game(Id::of_daily(Daily::on(day)?))
    }

    /// The puzzle at `#/daily`: today's, unless a reload just after midnight would interrupt
    /// yesterday's.
    pub fn daily_in_hand(&self, now: Now) -> Option<Daily> {
        let today = Daily::on(now.day)?;
        let interrupted = Daily::on(now.day.previous()).filter(|yesterday| {
            self.daily_game(now.day).is_none()
                && self.daily_game(yesterday.day()).is_some_and(|saved| {
                    let is_under_way = !saved.game.guesses().is_empty() && !saved.game.is_over();
                    is_under_way && saved.began.day < now.day && saved.is_fresh(now)
                })
        });
        interrupted.or(Some(today))
    }

    /// The id under which a challenge is played here: its own, unless another puzzle has it.
    pub fn seat_for(&self, challenge: &Challenge) -> Id {
        let mut id = challenge.id;
        while self.game(id).is_some_and(|saved| saved.game.puzzle() != challenge.puzzle) {
            id = id.derived(0);
        }
        id
    }
}
