//! The player creator: a [`Draft`] holds what is typed, and becomes a [`Player`] once it is valid.

mod attributes;
mod budget;
mod build;
mod draft;
mod identity;
mod rating;
mod stats;
mod verdict;

pub use attributes::{ATTRIBUTE_BOUNDS, Attribute, Group, GroupError, GroupValues};
pub use budget::{Draw, TOTAL_BOUNDS, split, weights};
pub use build::Build;
pub use draft::{Draft, Field, GroupState, Problem, Step};
pub use identity::{AGE_BOUNDS, Identity, NUMBER_BOUNDS, Position};
pub use rating::{MALUS_CAP, MALUS_POINTS, Rating, STATS_CAP, Score, Tenths, stat_points};
pub use stats::{STAT_BOUNDS, Stat, Stats};
pub use verdict::{Tier, Verdict};

/// A finished player. Each part was checked when it was made, so any `Player` can be rated.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Player {
    pub identity: Identity,
    pub build: Build,
    pub stats: Stats,
}

impl Player {
    pub fn rating(&self) -> Rating {
        Rating::new(&self.build, self.stats)
    }
}
