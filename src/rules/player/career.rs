//! A card's career figures with its clubs. They affect no rating.

use enum_map::{Enum, EnumMap};

/// Saved records identify a figure by its index in this enum.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Enum)]
pub enum CareerFigure {
    Seasons,
    Matches,
    Goals,
    Assists,
    Saves,
    Titles,
    /// Awards as a club's player of the season, or as a division's top scorer.
    Awards,
}

pub type CareerFigures = EnumMap<CareerFigure, u16>;

pub fn add_figures(one: CareerFigures, other: CareerFigures) -> CareerFigures {
    one.map(|figure, count| count.saturating_add(other[figure]))
}
