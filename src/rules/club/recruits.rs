//! The three players on offer between two seasons.

use strum::IntoEnumIterator;

use super::Footballer;
use crate::rules::dice::Dice;
use crate::rules::name::Name;
use crate::rules::player::{Draw, Position};
use crate::rules::season::Style;

const SEED: u64 = u64::from_be_bytes(*b"scout\0\0\0");
/// A prime number of them, so that a name comes back late.
const NAMES: [&str; 23] = [
    "Adèle", "Bakary", "Célia", "Diego", "Elsa", "Farid", "Gaby", "Hamza", "Iris", "Jonas",
    "Kenza", "Lino", "Maëlle", "Nino", "Olga", "Paco", "Rania", "Sami", "Tess", "Ugo", "Vadim",
    "Wanda", "Yann",
];

/// Three positions, each with a style's preset at the club's `level`. `season` is the one that has
/// just ended. None is named as one who is `signed` already.
pub fn recruits(
    club_seed: u64,
    season: usize,
    level: u16,
    signed: &[Footballer],
) -> Vec<Footballer> {
    let first = usize::from(Dice::new(SEED ^ club_seed).roll(23)) + 3 * season;
    let mut dice = Dice::new(SEED ^ club_seed ^ (season as u64) << 40);
    let (draw, left_out) = (Draw::new(level, 0).unwrap_or(Draw::LOWEST), usize::from(dice.roll(4)));
    let positions = Position::iter().filter(|position| *position as usize != left_out);
    let recruit = |(position, name)| Footballer {
        name: Name::invented(name),
        number: 20 + dice.roll(60),
        build: Style::of(position)[usize::from(dice.roll(3))].preset(draw),
        card: None,
    };
    let names = NAMES.into_iter().cycle().skip(first % NAMES.len()).take(NAMES.len());
    positions
        .zip(names.filter(|name| signed.iter().all(|each| each.name.as_str() != *name)))
        .map(recruit)
        .collect()
}
