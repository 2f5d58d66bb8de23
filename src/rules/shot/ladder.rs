//! One person's progress against the keepers of the shoot-out.

use enum_map::EnumMap;
use strum::{IntoEnumIterator, IntoStaticStr};

use super::{KeeperKind, SHOOTOUT_SHOTS, Shootout};

/// The goals that beat a keeper.
pub const GOALS_TO_WIN: usize = 3;

#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, IntoStaticStr)]
#[strum(serialize_all = "kebab-case")]
pub enum Rung {
    Locked,
    /// The first keeper who has not been beaten.
    Next,
    Beaten,
    /// Beaten with every shot.
    Star,
}

/// The best score against each keeper. `None` until a shoot-out against that keeper is finished.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct Ladder(EnumMap<KeeperKind, Option<usize>>);

impl Ladder {
    pub fn count(&mut self, shootout: &Shootout) {
        let best = &mut self.0[shootout.kind()];
        *best = shootout.score().max(*best);
    }

    pub fn best(self, kind: KeeperKind) -> Option<usize> {
        self.0[kind]
    }

    pub fn rung(self, kind: KeeperKind) -> Rung {
        let is_beaten = |kind| self.best(kind) >= Some(GOALS_TO_WIN);
        if self.best(kind) == Some(SHOOTOUT_SHOTS) {
            Rung::Star
        } else if is_beaten(kind) {
            Rung::Beaten
        } else if KeeperKind::iter().take_while(|earlier| *earlier < kind).all(is_beaten) {
            Rung::Next
        } else {
            Rung::Locked
        }
    }

    /// The first keeper who is unbeaten, or else the first without a star, or else the last.
    pub fn next(self) -> KeeperKind {
        let first_at = |rung| KeeperKind::iter().find(|kind| self.rung(*kind) == rung);
        first_at(Rung::Next).or(first_at(Rung::Beaten)).unwrap_or(KeeperKind::Reader)
    }

    /// Who to meet after a finished shoot-out: the keeper above after a win, or else the same one.
    pub fn after(self, shootout: &Shootout) -> KeeperKind {
        let is_won = shootout.score() >= Some(GOALS_TO_WIN);
        let wanted = KeeperKind::from_repr(shootout.kind() as usize + usize::from(is_won));
        wanted.filter(|kind| self.rung(*kind) != Rung::Locked).unwrap_or(self.next())
    }
}
