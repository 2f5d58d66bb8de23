//! What a card has done for its clubs. It weighs on no rating.

use enum_map::{Enum, EnumMap};

/// Records hold a figure's place in this list.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Enum)]
pub enum CareerFigure {
    Seasons,
    Matches,
    Goals,
    Assists,
    Saves,
    Titles,
    /// As a club's player of the season, or a division's top scorer.
    Awards,
}

pub type CareerFigures = EnumMap<CareerFigure, u16>;

pub fn add_figures(one: CareerFigures, other: CareerFigures) -> CareerFigures {
    one.map(|figure, count| count.saturating_add(other[figure]))
}
