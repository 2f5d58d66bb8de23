//! The total that chance gives a player, and how a position splits it.

use enum_map::{EnumMap, enum_map};
use rand::{Rng, RngExt};

use super::{Group, Position};
use crate::rules::number::Bounds;

pub const TOTAL_BOUNDS: Bounds = Bounds::new(720, 960);

/// Each group's weight, in per cent. The exercise gives the goalkeeper's row. The other rows
/// reorder the same four weights, so equal budgets score the same in every position.
pub fn weights(position: Position) -> EnumMap<Group, u16> {
    use Group::{General, Mental, Physical, Technical};
    match position {
        Position::Goalkeeper => {
            enum_map! { Physical => 20, Technical => 15, Mental => 25, General => 40 }
        }
        Position::Defender => {
            enum_map! { Physical => 40, Technical => 15, Mental => 25, General => 20 }
        }
        Position::Midfielder => {
            enum_map! { Physical => 15, Technical => 25, Mental => 40, General => 20 }
        }
        Position::Forward => {
            enum_map! { Physical => 25, Technical => 40, Mental => 20, General => 15 }
        }
    }
}

/// A player's random total and seed. They are drawn once, so going back a step changes nothing.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Draw {
    total: u16,
    seed: u32,
    is_chosen: bool,
}

impl Draw {
    pub const LOWEST: Self = Self { total: TOTAL_BOUNDS.min, seed: 0, is_chosen: false };

    /// `None` if the total could not have been drawn.
    pub fn new(total: u16, seed: u32) -> Option<Self> {
        Some(Self { total: TOTAL_BOUNDS.check(total).ok()?, seed, is_chosen: false })
    }

    pub fn random(rng: &mut impl Rng) -> Self {
        let total = rng.random_range(TOTAL_BOUNDS.min..=TOTAL_BOUNDS.max);
        Self { total, seed: rng.next_u32(), is_chosen: false }
    }

    /// Marks the total as typed by the player, or as drawn.
    pub fn chosen(self, is_chosen: bool) -> Self {
        Self { is_chosen, ..self }
    }

    pub fn is_chosen(self) -> bool {
        self.is_chosen
    }

    pub fn total(self) -> u16 {
        self.total
    }

    /// The seed of the player's simulated season.
    pub fn seed(self) -> u32 {
        self.seed
    }
}

/// Splits `total` between the groups by the largest remainder method. A tie goes to the heavier
/// group.
///
/// ```
/// use sur_cent::rules::player::{Position, split};
///
/// assert_eq!(split(900, Position::Goalkeeper).into_array(), [180, 135, 225, 360]);
/// assert_eq!(split(730, Position::Goalkeeper).into_array(), [146, 109, 183, 292]);
/// ```
pub fn split(total: u16, position: Position) -> EnumMap<Group, u16> {
    let weights = weights(position);
    let floors = weights.map(|_, weight| total * weight / 100);
    let claims = weights.map(|_, weight| (total * weight % 100, weight));
    let left_over = usize::from(total - floors.values().sum::<u16>());
    floors.map(|group, floor| {
        let served_first = claims.values().filter(|claim| **claim > claims[group]).count();
        floor + u16::from(served_first < left_over)
    })
}
