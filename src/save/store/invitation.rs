//! Games whose puzzle comes from an address: a date or a challenge link. Neither ever replaces
//! another game.

use super::Store;
use crate::rules::calendar::Day;
use crate::rules::guess::{Daily, Puzzle};
use crate::rules::name::Name;
use crate::save::link::Challenge;
use crate::save::{Id, Now, Rival, SavedGame};

/// How long a puzzle that was opened before midnight keeps its place after it.
const GRACE_SECONDS: u32 = 3600;

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Invitation {
    /// The id that the game has on this phone.
    pub id: Id,
    pub puzzle: Puzzle,
    pub rival: Option<Rival>,
}

impl Invitation {
    /// `None` if the day has no puzzle yet. A game begun before the clock went back stays open.
    pub fn to_daily(
        day: Day,
        today: Day,
        stored: impl Fn(Id) -> Option<SavedGame>,
    ) -> Option<Self> {
        let daily = Daily::on(day)?;
        let id = Id::of_daily(daily);
        (day <= today || stored(id).is_some()).then(|| Self {
            id,
            puzzle: daily.puzzle(),
            rival: None,
        })
    }

    /// A challenge keeps its own id, unless another puzzle has it here.
    pub fn to_challenge(challenge: Challenge, stored: impl Fn(Id) -> Option<SavedGame>) -> Self {
        let Challenge { mut id, puzzle, sender } = challenge;
        while stored(id).is_some_and(|saved| saved.game.puzzle() != puzzle) {
            id = id.derived(0);
        }
        Self { id, puzzle, rival: Some(sender) }
    }
}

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
    /// Resumes the game or, given a name, starts it. A counted game is not dealt again.
    pub fn accept(&self, invitation: Invitation, name: Option<Name>, now: Now) {
        let Invitation { id, puzzle, rival } = invitation;
        let mut saved = match (self.game(id), name) {
            (Some(stored), _) if stored.has_begun(now) => stored,
            (Some(stored), name) => SavedGame::new(id, name.unwrap_or(stored.name), puzzle, now),
            (None, Some(name)) if self.outcomes().of_game(id).is_none() => {
                SavedGame::new(id, name, puzzle, now)
            }
            (None, _) => return,
        };
        // A player who opens their own link is not their own rival.
        let is_own = |sender: &Rival| saved.game.is_over() && *sender == saved.as_rival();
        saved.rival = rival.filter(|sender| !is_own(sender)).or(saved.rival);
        self.put_game(saved, now);
    }

    /// The game of a date's puzzle, if it has been opened.
    pub fn daily_game(&self, day: Day) -> Option<SavedGame> {
        self.game(Id::of_daily(Daily::on(day)?))
    }

    /// The day that `#/daily` opens: today, unless a reload just after midnight would interrupt
    /// yesterday's game.
    pub fn current_daily(&self, now: Now) -> Day {
        let yesterday = now.day.previous();
        let is_interrupted = self.daily_game(now.day).is_none()
            && self.daily_game(yesterday).is_some_and(|saved| {
                saved.is_under_way() && saved.began.day < now.day && saved.is_fresh(now)
            });
        if is_interrupted { yesterday } else { now.day }
    }
}
