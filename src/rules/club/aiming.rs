//! What the player does during a match. In model 2 the home side may aim its shots. Model 3 adds
//! the ladder's keepers, a wall at free kicks, and one shot in each half to keep out.

use std::collections::BTreeMap;

use super::{Contest, Event};
use crate::rules::shot::{Gap, Keeper, KeeperKind, Keeping, SearchStyle, Shot, model_2_width};

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Aiming {
    /// The away side's keeper.
    pub keeper: Keeper,
    /// How the away side's shooters search. `None` in model 2, where the player never keeps goal.
    pub shooters: Option<SearchStyle>,
    /// What the player did, by minute: the aims of a shot, or the middle of a hidden gap. The list
    /// is empty for a shot that was passed. The odds settle whatever it leaves unfinished.
    pub aims: BTreeMap<u16, Vec<u16>>,
}

/// A home shot, with its guessing game against the keeper.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Chance {
    pub event: Event,
    pub shot: Shot,
}

/// An away shot at which the player keeps goal.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Threat {
    pub event: Event,
    pub keeping: Keeping,
    /// The shooter's whole search. `None` until the gap is hidden.
    pub shot: Option<Shot>,
}

impl Aiming {
    pub fn against(keeper: Keeper, shooters: SearchStyle) -> Self {
        Self { keeper, shooters: Some(shooters), aims: BTreeMap::new() }
    }

    pub fn model(&self) -> u8 {
        if self.shooters.is_some() { 3 } else { 2 }
    }

    fn aims_at(&self, minute: u16) -> &[u16] {
        self.aims.get(&minute).map_or(&[], Vec::as_slice)
    }

    /// A home shot, with its aims so far. `odds` are in thousandths.
    pub(super) fn shot(&self, seed: u64, event: &Event, odds: i32, earlier: &[Chance]) -> Shot {
        let (keeper, width) = match self.keeper.kind() {
            Some(_) if self.model() == 3 && event.contest == Contest::FreeKick => {
                (Keeper::Wall, KeeperKind::Wall.width_at(odds))
            }
            Some(kind) if self.model() == 3 => (self.keeper, kind.width_at(odds)),
            _ => (self.keeper, model_2_width(odds)),
        };
        let earlier: Vec<&Shot> = earlier.iter().map(|chance| &chance.shot).collect();
        let mut shot = Shot::deal(seed, event.minute, width, keeper, &earlier);
        for aim in self.aims_at(event.minute) {
            shot.aim(*aim);
        }
        shot
    }

    /// An away shot, and the search for the gap if the player has hidden one. `None` in model 2.
    pub(super) fn threat(
        &self,
        seed: u64,
        event: Event,
        odds: i32,
        last_gap: Option<Gap>,
    ) -> Option<Threat> {
        let width = Keeping::width_at(odds);
        let keeping = Keeping::deal(seed, event.minute, width, self.shooters?, last_gap);
        let shot = self.aims_at(event.minute).first().map(|middle| keeping.against(*middle));
        Some(Threat { event, keeping, shot })
    }
}
