//! The player creator: a [`Draft`] holds what is typed, and becomes a [`Player`] once it is valid.

mod attributes;
mod budget;
mod build;
mod career;
mod draft;
mod field;
mod identity;
mod overall;
mod rating;
mod stats;
mod step;
mod undo;
mod verdict;

use enum_map::EnumMap;

pub use attributes::{ATTRIBUTE_BOUNDS, Attribute, Group, GroupError, GroupValues};
pub use budget::{Draw, TOTAL_BOUNDS, split, weights};
pub use build::Build;
pub use career::{CareerFigure, CareerFigures, ClubEdition, add_figures};
pub use draft::{Draft, GroupState, StepError};
pub use field::Field;
pub use identity::{AGE_BOUNDS, ANY_AGE, Identity, NUMBER_BOUNDS, Position};
pub use overall::{CardFrame, Overall};
pub use rating::{
    CappedScore, MALUS_CAP, Rating, STATS_CAP, Tenths, malus_points, stat_points, worth_of,
};
pub use stats::{STAT_BOUNDS, Stat, Stats};
pub use step::Step;
pub use undo::{Edit, History, Replaced};
pub use verdict::{BEST_RATING, Tier, Verdict};

use super::season::{SimulatedSeason, Style};

/// A finished player. Each part was checked when it was made, so any `Player` can be rated.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Player {
    identity: Identity,
    build: Build,
    stats: Stats,
    simulated: bool,
}

impl Player {
    /// `None` if `simulated` is set but the stats differ from the build's simulated season.
    pub fn new(identity: Identity, build: Build, stats: Stats, simulated: bool) -> Option<Self> {
        let is_honest = !simulated || SimulatedSeason::play(&build).stats() == stats;
        is_honest.then_some(Self { identity, build, stats, simulated })
    }

    /// A player whose figures were typed.
    pub fn typed(identity: Identity, build: Build, stats: Stats) -> Self {
        Self { identity, build, stats, simulated: false }
    }

    /// The edited player. The season stays simulated only if the build and stats are unchanged.
    pub fn changed_to(&self, identity: Identity, build: Build, stats: Stats) -> Self {
        let simulated = self.simulated && build == self.build && stats == self.stats;
        Self { identity, build, stats, simulated }
    }

    /// The player of the exercise, whose rating is 67.9.
    pub fn reference() -> Option<Self> {
        let values = [70, 50, 30, 30, 50, 40, 35, 10, 60, 55, 60, 50, 90, 85, 95, 90];
        Self::new(
            Identity::new("Alex".parse().ok()?, Some(23), 9)?,
            Build::new(Position::Goalkeeper, Draw::new(900, 0)?, EnumMap::from_array(values))
                .ok()?,
            Stats::new(EnumMap::from_array([3, 5, 18, 1, 0, 2])).ok()?,
            false,
        )
    }

    pub fn identity(&self) -> &Identity {
        &self.identity
    }

    pub fn build(&self) -> Build {
        self.build
    }

    pub fn stats(&self) -> Stats {
        self.stats
    }

    /// Whether the stats are those of the build's simulated season, and were not typed.
    pub fn simulated(&self) -> bool {
        self.simulated
    }

    /// Replaces the stats. The season stops being simulated if they differ.
    pub fn with_stats(self, stats: Stats) -> Self {
        Self { stats, simulated: self.simulated && stats == self.stats, ..self }
    }

    pub fn style(&self) -> Style {
        Style::closest_to(&self.build)
    }

    /// The season's figures that earn points in the player's position.
    pub fn key_stats(&self) -> Vec<(Stat, u16)> {
        let earns = |(stat, _): &(Stat, u16)| stat_points(self.build.position(), *stat) > 0;
        self.stats.values().into_iter().filter(earns).collect()
    }

    pub fn rating(&self) -> Rating {
        Rating::new(&self.build, self.stats)
    }
}
