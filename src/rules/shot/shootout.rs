//! Five shots against one keeper.

use super::{GAP_WIDTHS, KeeperKind, Shot, ShotOutcome};
use crate::rules::club::Contest;
use crate::rules::player::Build;

pub const SHOOTOUT_SHOTS: usize = 5;
/// Low enough that most forwards widen the gap.
const KEEPER_SKILL: i32 = 45;

/// How much a shooter with this build widens the gap: by 0, 1 or 2.
pub fn card_bonus(build: &Build) -> u16 {
    match Contest::Shot.odds_against(&build.values(), KEEPER_SKILL) {
        ..500 => 0,
        500..680 => 1,
        _ => 2,
    }
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Shootout {
    seed: u64,
    kind: KeeperKind,
    width: u16,
    /// A shot is dealt when the one before it is over, since the reader learns from each.
    shots: Vec<Shot>,
}

impl Shootout {
    /// `None` if no gap has that width.
    pub fn new(seed: u64, kind: KeeperKind, width: u16) -> Option<Self> {
        let width = GAP_WIDTHS.check(width).ok()?;
        let mut shootout = Self { seed, kind, width, shots: Vec::new() };
        shootout.deal_next_shot();
        Some(shootout)
    }

    fn deal_next_shot(&mut self) {
        if self.current().is_none() && self.shots.len() < SHOOTOUT_SHOTS {
            let number = u16::try_from(self.shots.len() + 1).unwrap_or(0);
            let keeper = self.kind.keeper(self.seed);
            let earlier: Vec<&Shot> = self.shots.iter().collect();
            self.shots.push(Shot::deal(self.seed, number, self.width, keeper, &earlier));
        }
    }

    /// Spends a touch of the shot under way. False if there is none, or the aim is off the line.
    pub fn aim(&mut self, at: u16) -> bool {
        let is_taken = self.shots.last_mut().is_some_and(|shot| shot.aim(at));
        self.deal_next_shot();
        is_taken
    }

    /// The finished shots, and then the one under way.
    pub fn shots(&self) -> &[Shot] {
        &self.shots
    }

    pub fn aims(&self) -> Vec<u16> {
        self.shots.iter().flat_map(Shot::aims).copied().collect()
    }

    pub fn kind(&self) -> KeeperKind {
        self.kind
    }

    pub fn width(&self) -> u16 {
        self.width
    }

    pub fn goals(&self) -> usize {
        self.shots.iter().filter(|shot| shot.outcome() == Some(ShotOutcome::Goal)).count()
    }

    /// The index of the shot under way. `None` once all five are taken.
    pub fn current(&self) -> Option<usize> {
        self.shots.last()?.outcome().is_none().then(|| self.shots.len() - 1)
    }

    /// The number of goals. `None` until the shoot-out is over.
    pub fn score(&self) -> Option<usize> {
        self.current().is_none().then(|| self.goals())
    }
}
