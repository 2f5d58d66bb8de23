//! What model 2 adds to a match: the home side may aim its shots.

use std::collections::BTreeMap;

use super::Event;
use crate::rules::shot::{Keeper, Shot, gap_width};

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Aiming {
    /// The away side's keeper.
    pub keeper: Keeper,
    /// The aims of each shot, by minute: no side shoots twice in a minute. A skipped shot has no
    /// aims. A shot that its aims leave unfinished is settled by the odds.
    pub aims: BTreeMap<u16, Vec<u16>>,
}

/// A home shot, with its guessing game against the keeper.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Chance {
    pub event: Event,
    pub shot: Shot,
}

impl Aiming {
    pub fn against(keeper: Keeper) -> Self {
        Self { keeper, aims: BTreeMap::new() }
    }

    /// The shot of that minute, with its aims so far. `odds` are in thousandths.
    pub(super) fn shot(&self, seed: u64, minute: u16, odds: i32) -> Shot {
        let mut shot = Shot::deal(seed, minute, gap_width(odds), self.keeper);
        for aim in self.aims.get(&minute).into_iter().flatten() {
            shot.aim(*aim);
        }
        shot
    }
}
