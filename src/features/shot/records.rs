//! A shoot-out, as one person took it. Their best is the best of those that are kept.

use std::cmp::Reverse;

use serde::{Deserialize, Serialize};
use serde_json::Value;

use crate::features::guess::records::{GameOwner, GuessQueries, Owned, Person, owner_here};
use crate::rules::shot::Shootout;
use crate::storage::{
    Counter, Id, Import, Now, Record, RecordError, Records, Setting, Store, bad, deserialize, parse,
};

pub const MUTED: Setting<bool> = Setting::new("muted").since(3);
pub const SHOOTOUTS_MERGED: Counter = Counter(SavedShootout::KIND);

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct SavedShootout {
    pub owner: GameOwner,
    /// The seed of its gaps, the same for everyone who takes it.
    pub id: Id,
    /// This person's go at it, which tells their link from a friend's. It is `id` for whoever dealt it.
    pub take: Id,
    /// The card that shoots.
    pub card: Option<Id>,
    /// In seconds.
    pub began: u32,
    pub shootout: Shootout,
}

impl SavedShootout {
    pub fn is_from_a_link(&self) -> bool {
        self.take != self.id
    }

    fn is_ahead_of(&self, other: &Self) -> bool {
        other.shootout.score().is_none()
            && (self.shootout.score().is_some()
                || self.shootout.aims().len() > other.shootout.aims().len())
    }
}

pub trait ShootoutQueries: Records + Sized {
    /// Those of whoever's turn it is, newest first.
    fn shootouts(&self) -> Vec<SavedShootout> {
        let (mut shootouts, owner) = (self.table::<SavedShootout>().to_vec(), self.owner());
        shootouts.retain(|saved| saved.owner == owner);
        shootouts.sort_unstable_by_key(|saved| (Reverse(saved.began), saved.id));
        shootouts
    }

    /// The one at `#/shootout`.
    fn own_shootout(&self) -> Option<SavedShootout> {
        self.shootouts().into_iter().find(|saved| !saved.is_from_a_link())
    }

    /// The first to reach their best score.
    fn best_shootout(&self) -> Option<SavedShootout> {
        let finished =
            self.shootouts().into_iter().filter(|saved| saved.shootout.score().is_some());
        finished.max_by_key(|saved| saved.shootout.score())
    }
}

impl<T: Records> ShootoutQueries for T {}

#[derive(Deserialize, Serialize)]
pub struct ShootoutJson {
    take: String,
    card: Option<String>,
    began: u32,
    width: u16,
    aims: Vec<u16>,
}

impl Record for SavedShootout {
    const KIND: &'static str = "shootout";
    type Key = Owned<Id>;
    type Json = ShootoutJson;

    fn key(&self) -> Owned<Id> {
        Owned { owner: self.owner, key: self.id }
    }

    fn version(&self) -> u32 {
        3
    }

    fn read(Owned { owner, key: id }: Owned<Id>, json: &Value) -> Result<Self, RecordError> {
        let ShootoutJson { take, card, began, width, aims } = deserialize(json)?;
        let mut shootout = Shootout::new(id.bits(), width).ok_or_else(|| bad("width"))?;
        if !aims.into_iter().all(|aim| shootout.aim(aim)) {
            return Err(bad("aims"));
        }
        let card = card.map(|card| parse(&card, "card")).transpose()?;
        Ok(Self { owner, id, take: parse(&take, "take")?, card, began, shootout })
    }

    fn write(&self) -> Self::Json {
        ShootoutJson {
            take: self.take.to_string(),
            card: self.card.map(|card| card.to_string()),
            began: self.began,
            width: self.shootout.width(),
            aims: self.shootout.aims(),
        }
    }

    /// One that is over here stays as it ended. Otherwise the one with more touches stands.
    fn import(&self, store: &Store, import: &mut Import) {
        let Some(owner) = owner_here(store, import, self.owner) else { return };
        let theirs = Self { owner, ..self.clone() };
        if store.get::<Self>(theirs.key()).is_none_or(|ours| theirs.is_ahead_of(&ours)) {
            store.put(&theirs);
            import.report.add(SHOOTOUTS_MERGED, 1);
        }
    }

    fn recover(self, lost: Self, store: &Store, _: Now) {
        if lost.is_ahead_of(&self) {
            store.put(&lost);
        }
    }

    /// It goes with the person who took it.
    fn expire(&self, store: &Store, _: Now) {
        // Someone whose record cannot be read has not left.
        if store.has_left(self.owner) && store.keys::<Person>().len() == store.people().len() {
            store.remove::<Self>(self.key());
        }
    }
}
