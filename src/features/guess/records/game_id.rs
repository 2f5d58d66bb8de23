//! Game ids. The id of a daily puzzle's game is the puzzle's number.

use crate::rules::guess::{Daily, Puzzle};
use crate::storage::Id;

pub trait GameId {
    fn of_daily(daily: Daily) -> Self;

    fn daily(self) -> Option<Daily>;

    /// Whether this id is valid for `puzzle`. A daily id is valid only for that day's puzzle.
    fn matches(self, puzzle: Puzzle) -> bool;
}

impl GameId for Id {
    fn of_daily(daily: Daily) -> Self {
        Self::from_bits(daily.number().into())
    }

    fn daily(self) -> Option<Daily> {
        Daily::numbered(self.bits().try_into().ok()?)
    }

    fn matches(self, puzzle: Puzzle) -> bool {
        self.daily().is_none_or(|daily| daily.puzzle() == puzzle)
    }
}
