//! The record of one person's shoot-out.

use std::cmp::Reverse;

use serde::{Deserialize, Serialize};

use crate::features::people::records::{GameOwner, Owned, PeopleQueries};
use crate::rules::shot::{KeeperKind, Ladder, Shootout};
use crate::rules::sort::sort_by_key;
use crate::storage::{Id, InvalidField, Record, Records, is_default};

#[derive(Clone, Debug, PartialEq, Eq, Deserialize, Serialize)]
#[serde(try_from = "StoredShootout", into = "StoredShootout")]
pub struct SavedShootout {
    pub owner: GameOwner,
    /// The seed of the gaps, which is the same for everyone who plays this shoot-out.
    pub id: Id,
    /// The id of this attempt, which tells its link from a friend's. The creator's equals `id`.
    pub take: Id,
    /// The card that shoots.
    pub card: Option<Id>,
    /// When the shoot-out began or was last taken up again, in seconds.
    pub began: u32,
    pub shootout: Shootout,
}

impl SavedShootout {
    pub fn is_from_a_link(&self) -> bool {
        self.take != self.id
    }

    pub fn is_ahead_of(&self, other: &Self) -> bool {
        other.shootout.score().is_none()
            && (self.shootout.score().is_some()
                || self.shootout.aims().len() > other.shootout.aims().len())
    }
}

pub trait ShootoutQueries: Records + Sized {
    /// The current person's shoot-outs, newest first.
    fn shootouts(&self) -> Vec<SavedShootout> {
        let mut shootouts = self.table::<SavedShootout>().to_vec();
        let owner = self.owner();
        shootouts.retain(|saved| saved.owner == owner);
        sort_by_key(&mut shootouts, |saved| (Reverse(saved.began), saved.id));
        shootouts
    }

    /// The shoot-out at `#/shootout`, which is the newest that did not come from a link.
    fn own_shootout(&self) -> Option<SavedShootout> {
        self.shootouts().into_iter().find(|saved| !saved.is_from_a_link())
    }

    /// The earliest shoot-out in which the current person reached their best score against `kind`.
    fn best_shootout(&self, kind: KeeperKind) -> Option<SavedShootout> {
        let mut finished = self.shootouts();
        finished.retain(|saved| saved.shootout.kind() == kind && saved.shootout.score().is_some());
        finished.into_iter().max_by_key(|saved| saved.shootout.score())
    }

    /// The current person's ladder.
    fn ladder(&self) -> Ladder {
        let mut ladder = Ladder::default();
        for saved in self.shootouts() {
            ladder.count(&saved.shootout);
        }
        ladder
    }
}

impl<T: Records> ShootoutQueries for T {}

impl Record for SavedShootout {
    const KIND: &'static str = "shootout";
    type Key = Owned<Id>;

    fn key(&self) -> Owned<Id> {
        Owned { owner: self.owner, key: self.id }
    }
}

/// A shoot-out's inputs, before the rules have checked them.
#[derive(Deserialize, Serialize)]
struct StoredShootout {
    #[serde(skip_serializing)]
    id: Owned<Id>,
    take: Id,
    card: Option<Id>,
    began: u32,
    width: u16,
    aims: Vec<u16>,
    #[serde(default, skip_serializing_if = "is_default")]
    keeper: KeeperKind,
}

impl TryFrom<StoredShootout> for SavedShootout {
    type Error = InvalidField;

    fn try_from(stored: StoredShootout) -> Result<Self, InvalidField> {
        let StoredShootout { id: Owned { owner, key: id }, take, card, began, width, aims, keeper } =
            stored;
        let mut shootout = Shootout::new(id.bits(), keeper, width).ok_or("width")?;
        if !aims.into_iter().all(|aim| shootout.aim(aim)) {
            return Err("aims");
        }
        Ok(Self { owner, id, take, card, began, shootout })
    }
}

impl From<SavedShootout> for StoredShootout {
    fn from(saved: SavedShootout) -> Self {
        let SavedShootout { take, card, began, ref shootout, .. } = saved;
        Self {
            id: saved.key(),
            take,
            card,
            began,
            width: shootout.width(),
            aims: shootout.aims(),
            keeper: shootout.kind(),
        }
    }
}
