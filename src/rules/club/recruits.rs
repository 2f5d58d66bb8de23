//! The three players on offer between two seasons.

use serde::{Deserialize, Serialize};
use strum::IntoEnumIterator;

use super::{Footballer, suitability};
use crate::rules::dice::{Dice, nth_seed};
use crate::rules::name::Name;
use crate::rules::player::{Draw, Position, TOTAL_BOUNDS};
use crate::rules::season::Style;

const SEED: u64 = u64::from_be_bytes(*b"scout\0\0\0");
/// In levels: 4 points of overall below the club, and 8 above it.
const PROSPECT_LAG: u16 = 24;
const VETERAN_LEAD: u16 = 48;
/// The number of names is prime, so that a season's offer takes long to repeat.
const NAMES: [&str; 23] = [
    "Adèle", "Bakary", "Célia", "Diego", "Elsa", "Farid", "Gaby", "Hamza", "Iris", "Jonas",
    "Kenza", "Lino", "Maëlle", "Nino", "Olga", "Paco", "Rania", "Sami", "Tess", "Ugo", "Vadim",
    "Wanda", "Yann",
];

/// What sets a recruit apart. Each offer has one recruit of each talent.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Deserialize, Serialize)]
#[serde(rename_all = "lowercase")]
pub enum Talent {
    /// At the club's level, with the build that suits the position best. Grows as a card does.
    #[default]
    Specialist,
    /// Below the club's level, but learns faster.
    Prospect,
    /// Above the club's level, but has stopped growing.
    Veteran,
}

impl Talent {
    fn level(self, club_level: u16) -> u16 {
        let level = match self {
            Self::Specialist => club_level,
            Self::Prospect => club_level - PROSPECT_LAG,
            Self::Veteran => club_level + VETERAN_LEAD,
        };
        level.clamp(TOTAL_BOUNDS.min, TOTAL_BOUNDS.max)
    }

    /// The training points that a player with this talent makes of the `usual` points.
    pub fn points(self, usual: u16) -> u16 {
        match self {
            Self::Specialist => usual,
            Self::Prospect => usual + usual / 2,
            Self::Veteran => 0,
        }
    }
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Recruit {
    pub player: Footballer,
    pub talent: Talent,
}

/// Three recruits in different positions, for a club at `level`. `season` is the season just ended.
/// Names in `signed` are reused only when no other name is left.
pub fn recruits(club_seed: u64, season: usize, level: u16, signed: &[Footballer]) -> Vec<Recruit> {
    let first = usize::from(Dice::new(SEED ^ club_seed).roll(23)) + 3 * season;
    let names = NAMES.into_iter().cycle().skip(first % NAMES.len()).take(NAMES.len());
    let (free, taken): (Vec<_>, Vec<_>) =
        names.partition(|name| signed.iter().all(|each| each.name.as_str() != *name));

    let mut dice = Dice::new(nth_seed(SEED ^ club_seed, season));
    let left_out = usize::from(dice.roll(4));
    let positions = Position::iter().filter(|position| *position as usize != left_out);
    let mut talents = [Talent::Specialist, Talent::Prospect, Talent::Veteran];
    talents.rotate_left(season % 3);

    let recruit = |((position, talent), name): ((Position, Talent), &'static str)| {
        let number = 20 + dice.roll(60);
        let draw = Draw::new(talent.level(level), 0).unwrap_or(Draw::LOWEST);
        let presets = Style::of(position).map(|style| style.preset(draw));
        let drawn = presets[usize::from(dice.roll(3))];
        let best = presets.into_iter().max_by_key(|build| suitability(build, position));
        let build = if talent == Talent::Specialist { best.unwrap_or(drawn) } else { drawn };
        Recruit { player: Footballer::invented(Name::invented(name), number, build), talent }
    };
    positions.zip(talents).zip(free.into_iter().chain(taken)).map(recruit).collect()
}

/// How many different recruits a season could offer: each name, in each position.
pub const RECRUIT_KINDS: u32 = 23 * 4;

/// The index of this kind of recruit, below [`RECRUIT_KINDS`]. `None` for an unknown name.
pub fn recruit_kind(name: &str, position: Position) -> Option<u32> {
    let (index, _) = (0..).zip(NAMES).find(|(_, known)| *known == name)?;
    Some(4 * index + position as u32)
}
