//! A daily puzzle's games have its number for their id.

use crate::rules::guess::{Daily, Puzzle};
use crate::storage::Id;

pub trait GameId {
    fn of_daily(daily: Daily) -> Self;

    fn daily(self) -> Option<Daily>;

    /// A daily puzzle's id goes with that day's puzzle and no other.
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
