//! One puzzle for each calendar date, the same everywhere and in every version.

use super::{Difficulty, Puzzle, Setup, Variant};
use crate::rules::calendar::Day;
use crate::rules::dice::Dice;

const FIRST_DAY: Day = Day::new(2026, 12, 1).unwrap();

/// Keeps these seeds apart from the other uses of [`Dice`]. Changing it would change every puzzle.
const SEED: u64 = u64::from_be_bytes(*b"daily\0\0\0");

/// A puzzle's number, from 1.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub struct Daily(u32);

impl Daily {
    pub const FIRST: Self = Self(1);

    /// `None` before the first puzzle.
    pub fn on(day: Day) -> Option<Self> {
        day.days_since(FIRST_DAY).map(|days| Self(days + 1))
    }

    pub fn numbered(number: u32) -> Option<Self> {
        Self::on(FIRST_DAY.plus(number.checked_sub(1)?)).filter(|daily| daily.0 == number)
    }

    pub fn number(self) -> u32 {
        self.0
    }

    pub fn day(self) -> Day {
        FIRST_DAY.plus(self.0 - 1)
    }

    pub fn puzzle(self) -> Puzzle {
        Puzzle::roll(
            Setup::new(Variant::Liar, Difficulty::Hard),
            &mut Dice::new(SEED + u64::from(self.0)),
        )
    }
}
