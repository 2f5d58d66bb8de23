//! What there is to say of a player, before it is put into words.

use strum::EnumIter;

use super::{Group, Player, Tenths};

/// The band that a rating falls in. An empty season rates 36 to 48 and nothing passes 77.9.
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
    /// Which of the tier's wordings, below [`Verdict::WORDINGS`].
    pub wording: usize,
    pub work_on: Group,
    pub undisciplined: bool,
}

impl Verdict {
    pub const WORDINGS: usize = 3;

    pub fn of(player: &Player) -> Self {
        let rating = player.rating();
        // From the identity alone, so that a player reads the same on every phone.
        let letters: usize = player.identity.name().bytes().map(usize::from).sum();
        Self {
            tier: Tier::of(rating.overall),
            wording: (letters + usize::from(player.identity.number())) % Self::WORDINGS,
            work_on: player.build.weakest().group(),
            undisciplined: rating.malus.points >= MALUS_WORTH_A_WORD,
        }
    }
}
