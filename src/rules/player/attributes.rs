//! Sixteen attributes in four groups. A group always spends its budget exactly.

use std::cmp::Ordering;

use enum_map::Enum;
use strum::{EnumIter, IntoStaticStr};

use crate::rules::number::Bounds;

pub const ATTRIBUTE_BOUNDS: Bounds = Bounds::new(0, 100);
const MAX: u16 = ATTRIBUTE_BOUNDS.max;

#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Enum, EnumIter, IntoStaticStr)]
#[strum(serialize_all = "kebab-case", const_into_str)]
pub enum Group {
    Physical,
    Technical,
    Mental,
    General,
}

/// Four to a group, in the order of [`Group`]; the last of each four is derived.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Enum, EnumIter, IntoStaticStr)]
#[strum(serialize_all = "snake_case", const_into_str)]
pub enum Attribute {
    Speed,
    Stamina,
    Strength,
    Agility,
    Accuracy,
    Control,
    Dribbling,
    Shooting,
    Vision,
    Defence,
    Attack,
    FairPlay,
    Positioning,
    Pressing,
    LongPassing,
    Aerial,
}

impl Group {
    pub fn attributes(self) -> [Attribute; 4] {
        [0, 1, 2, 3].map(|slot| Attribute::from_usize(self.into_usize() * 4 + slot))
    }

    /// The three attributes that the player sets.
    pub fn settable(self) -> [Attribute; 3] {
        let [settable @ .., _] = self.attributes();
        settable
    }

    /// The attribute that gets whatever is left.
    pub fn derived(self) -> Attribute {
        self.attributes()[3]
    }
}

impl Attribute {
    pub fn group(self) -> Group {
        Group::from_usize(self.into_usize() / 4)
    }

    /// The attribute's index in its group, from 0 to 3.
    pub fn slot(self) -> usize {
        self.into_usize() % 4
    }
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, thiserror::Error)]
pub enum GroupError {
    #[error("an attribute is over 100")]
    OutOfBounds,
    #[error("{take_off} points over budget")]
    OverBudget { take_off: u16 },
    #[error("the fourth attribute is {add} points over 100")]
    FourthTooHigh { add: u16 },
}

/// A group's four values, each within bounds.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct GroupValues([u16; 4]);

impl GroupValues {
    /// The three values that the player set, and a fourth that is what remains of `budget`.
    ///
    /// ```
    /// use sur_cent::rules::player::{GroupError, GroupValues};
    ///
    /// assert_eq!(GroupValues::new(180, [70, 50, 30]).unwrap().values(), [70, 50, 30, 30]);
    /// assert_eq!(GroupValues::new(180, [90, 90, 5]), Err(GroupError::OverBudget { take_off: 5 }));
    /// assert_eq!(GroupValues::new(360, [90, 90, 5]), Err(GroupError::FourthTooHigh { add: 75 }));
    /// ```
    pub fn new(budget: u16, set: [u16; 3]) -> Result<Self, GroupError> {
        if set.iter().any(|value| *value > MAX) {
            return Err(GroupError::OutOfBounds);
        }
        let [first, second, third] = set;
        let spent = first + second + third;
        match budget.checked_sub(spent) {
            None => Err(GroupError::OverBudget { take_off: spent - budget }),
            Some(left) if left > MAX => Err(GroupError::FourthTooHigh { add: left - MAX }),
            Some(left) => Ok(Self([first, second, third, left])),
        }
    }

    /// Splits `budget` as evenly as possible. No budget exceeds 400, so no value exceeds 100.
    pub(super) fn even(budget: u16) -> Self {
        Self([3, 2, 1, 0].map(|head_start| (budget + head_start) / 4))
    }

    /// Adds `gains`, capping each value at 100.
    pub(super) fn raised(self, gains: [u16; 4]) -> Self {
        Self([0, 1, 2, 3].map(|slot| self.0[slot].saturating_add(gains[slot]).min(MAX)))
    }

    /// Adds or removes one point from each value in turn, until the sum equals `budget`.
    pub(super) fn resized(mut self, budget: u16) -> Self {
        for slot in (0..4).cycle() {
            self.0[slot] = match self.sum().cmp(&budget) {
                Ordering::Less => (self.0[slot] + 1).min(MAX),
                Ordering::Greater => self.0[slot].saturating_sub(1),
                Ordering::Equal => break,
            };
        }
        self
    }

    /// The values one attribute can take when `points` go to it and to `others` more attributes.
    ///
    /// ```
    /// use sur_cent::rules::{number::Bounds, player::GroupValues};
    ///
    /// assert_eq!(GroupValues::room(384, 3), Some(Bounds::new(84, 100)));
    /// assert_eq!(GroupValues::room(201, 1), None);
    /// ```
    pub fn room(points: u16, others: u16) -> Option<Bounds> {
        let min = points.saturating_sub(others * MAX);
        (min <= MAX).then_some(Bounds::new(min, points.min(MAX)))
    }

    pub fn values(self) -> [u16; 4] {
        self.0
    }

    pub fn sum(self) -> u16 {
        self.0.iter().sum()
    }
}
