//! The kinds of game whose results are counted together.

use super::{Difficulty, N_MAX, Setup, Variant};
use crate::rules::keyed_enum;

keyed_enum! {
    /// The keys are short because every result stores one.
    Mode {
        Daily = "d",
        ClassicEasy = "ce",
        ClassicHard = "ch",
        LiarEasy = "le",
        LiarHard = "lh",
        OwnRangeEasy = "re",
        OwnRangeHard = "rh",
        Challenge = "f",
        /// A daily puzzle begun after its day. It never touches the daily streak.
        PastDaily = "p",
    }
}

impl Mode {
    /// The mode of a game that the player set up.
    pub fn of(setup: Setup) -> Self {
        match (setup.variant(), setup.max(), setup.difficulty()) {
            (Variant::Liar, _, Difficulty::Easy) => Self::LiarEasy,
            (Variant::Liar, _, Difficulty::Hard) => Self::LiarHard,
            (Variant::Classic, N_MAX, Difficulty::Easy) => Self::ClassicEasy,
            (Variant::Classic, N_MAX, Difficulty::Hard) => Self::ClassicHard,
            (Variant::Classic, _, Difficulty::Easy) => Self::OwnRangeEasy,
            (Variant::Classic, _, Difficulty::Hard) => Self::OwnRangeHard,
        }
    }
}
