//! Five shots against one keeper.

use super::{GAP_WIDTHS, Habit, Keeper, Shot, ShotOutcome, gap_width};
use crate::rules::club::Contest;
use crate::rules::player::Build;

pub const SHOOTOUT_SHOTS: usize = 5;
/// Low enough that most forwards get a wider gap than someone with no card.
const KEEPER_SKILL: i32 = 45;

/// The gap width for a shooter with this build.
pub fn shootout_width(build: &Build) -> u16 {
    gap_width(Contest::Shot.odds_against(&build.values(), KEEPER_SKILL))
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Shootout {
    shots: [Shot; SHOOTOUT_SHOTS],
}

impl Shootout {
    /// `None` if no gap has that width.
    pub fn new(seed: u64, width: u16) -> Option<Self> {
        let width = GAP_WIDTHS.check(width).ok()?;
        let keeper = Keeper { habit: Habit::of(seed), bluffs: false };
        Some(Self { shots: [1, 2, 3, 4, 5].map(|number| Shot::deal(seed, number, width, keeper)) })
    }

    /// Spends a touch of the shot under way. False if there is none, or the aim is off the line.
    pub fn aim(&mut self, at: u16) -> bool {
        self.shots.iter_mut().any(|shot| shot.aim(at))
    }

    pub fn shots(&self) -> &[Shot; SHOOTOUT_SHOTS] {
        &self.shots
    }

    pub fn aims(&self) -> Vec<u16> {
        self.shots.iter().flat_map(Shot::aims).copied().collect()
    }

    pub fn width(&self) -> u16 {
        self.shots[0].gap().width()
    }

    pub fn count(&self, outcome: ShotOutcome) -> usize {
        self.shots.iter().filter(|shot| shot.outcome() == Some(outcome)).count()
    }

    /// The index of the shot under way. `None` once all five are taken.
    pub fn current(&self) -> Option<usize> {
        self.shots.iter().position(|shot| shot.outcome().is_none())
    }

    /// The number of goals. `None` until the shoot-out is over.
    pub fn score(&self) -> Option<usize> {
        self.current().is_none().then(|| self.count(ShotOutcome::Goal))
    }
}
