//! What a card has become in its clubs. It affects no rating.

use enum_map::{Enum, EnumMap};

use super::{Build, Overall, Position};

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

/// The second side of a card that has played in a league.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct ClubEdition {
    /// The attributes in the club where the card is at its best.
    pub trained: Build,
    /// The figures of all its clubs.
    pub career: CareerFigures,
}

impl ClubEdition {
    pub fn overall(&self) -> Overall {
        Overall::of(&self.trained)
    }

    /// The career figures that the card has room for.
    pub fn key_figures(&self) -> Vec<(CareerFigure, u16)> {
        let feats: &[CareerFigure] = match self.trained.position() {
            Position::Goalkeeper => &[CareerFigure::Saves],
            _ => &[CareerFigure::Goals, CareerFigure::Assists],
        };
        let figures = [CareerFigure::Matches].iter().chain(feats);
        figures.map(|figure| (*figure, self.career[*figure])).collect()
    }
}
