//! A player's overall: the one scale of a club, from 60 to 100.

use strum::{EnumIter, IntoEnumIterator, IntoStaticStr};

use super::{Build, TOTAL_BOUNDS};

const LEVELS_A_POINT: u16 = 6;

#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub struct Overall(pub u16);

/// The frame of a card's club edition. Each after the first is earned by an overall.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, EnumIter, IntoStaticStr)]
#[strum(serialize_all = "lowercase")]
pub enum CardFrame {
    Rookie,
    Emerald,
    Sapphire,
    Ruby,
    Diamond,
}

impl Overall {
    pub const LOWEST: Self = Self(60);

    /// A level is the total of a player's attributes in a club, from 720 to 960.
    pub fn of_level(level: u16) -> Self {
        Self(Self::LOWEST.0 + level.saturating_sub(TOTAL_BOUNDS.min) / LEVELS_A_POINT)
    }

    pub fn of(trained: &Build) -> Self {
        Self::of_level(trained.draw().total())
    }

    pub fn frame(self) -> CardFrame {
        CardFrame::iter().rfind(|frame| frame.earned_at() <= self).unwrap_or(CardFrame::Rookie)
    }

    /// `None` once the last frame is earned.
    pub fn next_frame(self) -> Option<CardFrame> {
        CardFrame::iter().find(|frame| frame.earned_at() > self)
    }
}

impl CardFrame {
    pub fn earned_at(self) -> Overall {
        Overall(Overall::LOWEST.0 + 10 * self as u16)
    }
}

impl std::fmt::Display for Overall {
    fn fmt(&self, formatter: &mut std::fmt::Formatter) -> std::fmt::Result {
        self.0.fmt(formatter)
    }
}
