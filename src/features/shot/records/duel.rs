//! The record of a duel. By link, each of the two phones has its own, under the same id.

use std::cmp::Reverse;

use serde::{Deserialize, Serialize};

use crate::features::people::records::{GameOwner, Owned, PeopleQueries};
use crate::rules::name::Name;
use crate::rules::shot::{Duel, DuelOrder, Duellist, Turn};
use crate::rules::sort::sort_by_key;
use crate::storage::{Id, InvalidField, Record, Records};

/// Which of the two duellists plays on this phone.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Deserialize, Serialize)]
#[serde(rename_all = "lowercase")]
pub enum Seat {
    Both,
    First,
    Second,
}

impl Seat {
    /// `None` if both play on this phone.
    pub fn duellist(self) -> Option<Duellist> {
        match self {
            Self::Both => None,
            Self::First => Some(Duellist::First),
            Self::Second => Some(Duellist::Second),
        }
    }

    pub fn order(self) -> DuelOrder {
        if self == Self::Both { DuelOrder::ShotByShot } else { DuelOrder::FiveAtOnce }
    }
}

#[derive(Clone, Debug, PartialEq, Eq, Deserialize, Serialize)]
#[serde(try_from = "StoredDuel", into = "StoredDuel")]
pub struct SavedDuel {
    pub owner: GameOwner,
    pub id: Id,
    /// The id of the duel in which the first five gaps were hidden. Each friend who answers them
    /// plays a duel with an id of its own.
    pub invitation: Id,
    pub seat: Seat,
    /// The name in the friend's last link.
    pub friend: Option<Name>,
    /// When the duel began on this phone, in seconds.
    pub began: u32,
    pub duel: Duel,
}

impl SavedDuel {
    /// The turn to play on this phone. `None` if the duel is over, or waits for the friend.
    pub fn own_turn(&self) -> Option<Turn> {
        self.duel.turn().filter(|turn| self.seat.duellist().is_none_or(|own| own == turn.who))
    }

    pub fn is_ahead_of(&self, other: &Self) -> bool {
        !other.duel.is_over()
            && (self.duel.is_over() || self.duel.moves().len() > other.duel.moves().len())
    }
}

pub trait DuelQueries: Records + Sized {
    /// The current person's duels, newest first.
    fn duels(&self) -> Vec<SavedDuel> {
        let mut duels = self.table::<SavedDuel>().to_vec();
        let owner = self.owner();
        duels.retain(|saved| saved.owner == owner);
        sort_by_key(&mut duels, |saved| (Reverse(saved.began), saved.id));
        duels
    }

    /// The duel with this id: the current person's if they have it, or else anyone's.
    fn duel(&self, id: Id) -> Option<SavedDuel> {
        let anyones = || self.table::<SavedDuel>().iter().find(|saved| saved.id == id).cloned();
        self.get(Owned { owner: self.owner(), key: id }).or_else(anyones)
    }
}

impl<T: Records> DuelQueries for T {}

impl Record for SavedDuel {
    const KIND: &'static str = "duel";
    type Key = Owned<Id>;

    fn key(&self) -> Owned<Id> {
        Owned { owner: self.owner, key: self.id }
    }
}

/// A duel's moves, before the rules have checked them.
#[derive(Deserialize, Serialize)]
struct StoredDuel {
    #[serde(skip_serializing)]
    id: Owned<Id>,
    invitation: Id,
    seat: Seat,
    friend: Option<Name>,
    began: u32,
    moves: Vec<u16>,
}

impl TryFrom<StoredDuel> for SavedDuel {
    type Error = InvalidField;

    fn try_from(stored: StoredDuel) -> Result<Self, InvalidField> {
        Ok(Self {
            owner: stored.id.owner,
            id: stored.id.key,
            invitation: stored.invitation,
            seat: stored.seat,
            friend: stored.friend,
            began: stored.began,
            duel: Duel::replayed(stored.seat.order(), &stored.moves).ok_or("moves")?,
        })
    }
}

impl From<SavedDuel> for StoredDuel {
    fn from(saved: SavedDuel) -> Self {
        Self {
            id: saved.key(),
            invitation: saved.invitation,
            seat: saved.seat,
            friend: saved.friend,
            began: saved.began,
            moves: saved.duel.moves().to_vec(),
        }
    }
}
