//! The three players on offer between two seasons.

use strum::IntoEnumIterator;

use super::Footballer;
use crate::rules::dice::{Dice, nth_seed};
use crate::rules::name::Name;
use crate::rules::player::{Draw, Position};
use crate::rules::season::Style;

const SEED: u64 = u64::from_be_bytes(*b"scout\0\0\0");
/// The number of names is prime, so that a season's offer takes long to repeat.
const NAMES: [&str; 23] = [
    "Adèle", "Bakary", "Célia", "Diego", "Elsa", "Farid", "Gaby", "Hamza", "Iris", "Jonas",
    "Kenza", "Lino", "Maëlle", "Nino", "Olga", "Paco", "Rania", "Sami", "Tess", "Ugo", "Vadim",
    "Wanda", "Yann",
];

/// Three recruits in different positions, each a style's preset at the club's `level`. `season` is
/// the season just ended. Names in `signed` are reused only when no other name is left.
pub fn recruits(
    club_seed: u64,
    season: usize,
    level: u16,
    signed: &[Footballer],
) -> Vec<Footballer> {
    let first = usize::from(Dice::new(SEED ^ club_seed).roll(23)) + 3 * season;
    let mut dice = Dice::new(nth_seed(SEED ^ club_seed, season));
    let draw = Draw::new(level, 0).unwrap_or(Draw::LOWEST);
    let left_out = usize::from(dice.roll(4));
    let positions = Position::iter().filter(|position| *position as usize != left_out);
    let recruit = |(position, name)| Footballer {
        name: Name::invented(name),
        number: 20 + dice.roll(60),
        build: Style::of(position)[usize::from(dice.roll(3))].preset(draw),
        card: None,
    };
    let names = NAMES.into_iter().cycle().skip(first % NAMES.len()).take(NAMES.len());
    let (free, taken): (Vec<_>, Vec<_>) =
        names.partition(|name| signed.iter().all(|each| each.name.as_str() != *name));
    positions.zip(free.into_iter().chain(taken)).map(recruit).collect()
}

/// How many different recruits a season could offer: each name, in each position.
pub const RECRUIT_KINDS: u32 = 23 * 4;

/// The index of this kind of recruit, below [`RECRUIT_KINDS`]. `None` for an unknown name.
pub fn recruit_kind(name: &str, position: Position) -> Option<u32> {
    let (index, _) = (0..).zip(NAMES).find(|(_, known)| *known == name)?;
    Some(4 * index + position as u32)
}
