//! The verdict on a player, as data for the screens to put into words.

use strum::EnumIter;

use super::{Group, Player, Tenths};

/// No player can pass this rating.
pub const BEST_RATING: Tenths = Tenths(779);

/// The band that a rating falls in. An empty season rates 36 to 48.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, EnumIter)]
pub enum Tier {
    Tough,
    Quiet,
    Solid,
    Strong,
    Excellent,
}

impl Tier {
    pub fn of(rating: Tenths) -> Self {
        match rating.0 {
            ..350 => Self::Tough,
            350..490 => Self::Quiet,
            490..570 => Self::Solid,
            570..650 => Self::Strong,
            650.. => Self::Excellent,
        }
    }
}

const MALUS_WORTH_A_WORD: u16 = 15;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Verdict {
    pub tier: Tier,
    pub work_on: Group,
    pub undisciplined: bool,
}

impl Verdict {
    pub fn of(player: &Player) -> Self {
        let rating = player.rating();
        Self {
            tier: Tier::of(rating.overall),
            work_on: player.build.weakest().group(),
            undisciplined: rating.malus.points >= MALUS_WORTH_A_WORD,
        }
    }
}
