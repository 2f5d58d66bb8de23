//! The total that chance gives a player, and how a position splits it.

use rand::{Rng, RngExt};

use super::{Group, Position};
use crate::rules::number::Bounds;

pub const TOTAL_BOUNDS: Bounds = Bounds::new(720, 960);

/// Percentages by position, then by group. The goalkeeper's row is given. The others are this
/// project's choice: the same four weights reordered, so equal budgets score the same everywhere.
const WEIGHTS: [[u16; Group::COUNT]; Position::COUNT] = [
    [20, 15, 25, 40], // goalkeeper
    [40, 15, 25, 20], // defender
    [15, 25, 40, 20], // midfielder
    [25, 40, 20, 15], // forward
];

/// Each group's weight, in per cent.
pub fn weights(position: Position) -> [u16; Group::COUNT] {
    WEIGHTS[position]
}

/// All that chance decides for a player. It is drawn once, so going back changes nothing.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Draw {
    total: u16,
    luck: u32,
}

impl Draw {
    /// `None` if the total could not have been drawn.
    pub fn new(total: u16, luck: u32) -> Option<Self> {
        Some(Self { total: TOTAL_BOUNDS.check(total).ok()?, luck })
    }

    pub fn random(rng: &mut impl Rng) -> Self {
        let total = rng.random_range(TOTAL_BOUNDS.min..=TOTAL_BOUNDS.max);
        Self { total, luck: rng.next_u32() }
    }

    pub fn total(self) -> u16 {
        self.total
    }

    /// The seed of the player's simulated season.
    pub fn luck(self) -> u32 {
        self.luck
    }
}

/// Each group's points: its share rounded down, then what is left over to the largest remainders,
/// a tie to the heavier group.
///
/// ```
/// use sur_cent::rules::player::{Position, split};
///
/// assert_eq!(split(900, Position::Goalkeeper), [180, 135, 225, 360]);
/// assert_eq!(split(730, Position::Goalkeeper), [146, 109, 183, 292]);
/// ```
pub fn split(total: u16, position: Position) -> [u16; Group::COUNT] {
    let weights = weights(position);
    let floors = weights.map(|weight| total / 100 * weight + total % 100 * weight / 100);
    let claims = weights.map(|weight| (total % 100 * weight % 100, weight));
    let left_over = usize::from(total - floors.iter().sum::<u16>());
    Group::ALL.map(|group| {
        let served_first = claims.iter().filter(|claim| **claim > claims[group]).count();
        floors[group] + u16::from(served_first < left_over)
    })
}
