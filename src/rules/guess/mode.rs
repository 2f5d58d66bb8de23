//! The kinds of game whose results are counted together.

use strum::{EnumIter, EnumString, IntoStaticStr};

use super::{Difficulty, N_MAX, Setup, Variant};

/// The keys are short because every result stores one.
#[derive(Clone, Copy, Debug, PartialEq, Eq, EnumIter, EnumString, IntoStaticStr)]
#[strum(const_into_str)]
pub enum Mode {
    #[strum(serialize = "d")]
    Daily,
    #[strum(serialize = "ce")]
    ClassicEasy,
    #[strum(serialize = "ch")]
    ClassicHard,
    #[strum(serialize = "le")]
    LiarEasy,
    #[strum(serialize = "lh")]
    LiarHard,
    #[strum(serialize = "re")]
    OwnRangeEasy,
    #[strum(serialize = "rh")]
    OwnRangeHard,
    #[strum(serialize = "f")]
    Challenge,
    /// A daily puzzle begun after its day. It never touches the daily streak.
    #[strum(serialize = "p")]
    PastDaily,
}

impl Mode {
    /// The most attempts that a game of this mode allows.
    pub fn attempts(self) -> usize {
        let (variant, difficulty) = match self {
            Self::ClassicEasy | Self::OwnRangeEasy => (Variant::Classic, Difficulty::Easy),
            Self::ClassicHard | Self::OwnRangeHard => (Variant::Classic, Difficulty::Hard),
            Self::LiarEasy | Self::Challenge => (Variant::Liar, Difficulty::Easy),
            Self::LiarHard | Self::Daily | Self::PastDaily => (Variant::Liar, Difficulty::Hard),
        };
        Setup::new(variant, difficulty).attempts()
    }

    /// Whether the player set the game up, as opposed to playing a shared puzzle.
    pub fn is_free_play(self) -> bool {
        !matches!(self, Self::Daily | Self::PastDaily | Self::Challenge)
    }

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
