//! The creator's steps, in order.

use serde_with::{DeserializeFromStr, SerializeDisplay};
use strum::{Display, EnumCount, EnumIter, EnumString, FromRepr, IntoEnumIterator, IntoStaticStr};

use super::Group;

#[derive(
    Clone,
    Copy,
    Debug,
    PartialEq,
    Eq,
    PartialOrd,
    Ord,
    EnumCount,
    EnumIter,
    EnumString,
    FromRepr,
    IntoStaticStr,
    Display,
    DeserializeFromStr,
    SerializeDisplay,
)]
#[strum(serialize_all = "kebab-case", const_into_str)]
pub enum Step {
    Identity,
    Budget,
    Physical,
    Technical,
    Mental,
    General,
    Season,
    Sheet,
}

impl Step {
    pub fn of(group: Group) -> Self {
        match group {
            Group::Physical => Self::Physical,
            Group::Technical => Self::Technical,
            Group::Mental => Self::Mental,
            Group::General => Self::General,
        }
    }

    pub fn group(self) -> Option<Group> {
        Group::iter().find(|group| Self::of(*group) == self)
    }

    /// From 1.
    pub fn number(self) -> usize {
        self as usize + 1
    }

    pub fn previous(self) -> Option<Self> {
        Self::from_repr((self as usize).checked_sub(1)?)
    }

    pub fn next(self) -> Self {
        Self::from_repr(self as usize + 1).unwrap_or(self)
    }
}
