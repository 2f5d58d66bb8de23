//! The ids of recruits. Two phones that offer the same recruit give them the same id.

use super::SavedClub;
use crate::rules::club::{RECRUIT_KINDS, recruit_kind};
use crate::rules::player::Position;
use crate::storage::{CRC_32, Id};

/// Keeps an offer's id far from the ids of the season's matches.
const OFFER_SALT: u32 = 1 << 24;
/// The gap between the ids in one offer. It leaves room for ids derived from a recruit's id.
const SPACING: u32 = 131;

impl SavedClub {
    /// The id of the offer that ends this season. Version 3 gave it to whoever was signed.
    pub fn offer_id(&self) -> Id {
        self.season.derived(OFFER_SALT)
    }
}

/// A recruit's id within `offer`. `None` if no recruit has that name and position.
pub fn recruit_id(offer: Id, name: &str, position: Position) -> Option<Id> {
    let distance = SPACING * (recruit_kind(name, position)? + 1);
    Some(offer.derived(distance - 1))
}

/// Whether two ids belong to the same offer. Each may be an offer's id or a recruit's.
pub fn are_of_one_offer(one: Id, other: Id) -> bool {
    let distance = one.bits().abs_diff(other.bits());
    distance.is_multiple_of(SPACING.into()) && distance <= (SPACING * RECRUIT_KINDS).into()
}

/// The seed of a recruit's card. Links match players by seed, so each recruit needs their own.
pub fn recruit_seed(id: Id) -> u32 {
    CRC_32.checksum(&id.bits().to_be_bytes())
}
