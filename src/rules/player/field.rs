//! The creator's text fields.

use super::{Attribute, Stat};
use crate::rules::Keyed;

/// Something the player types.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Field {
    Name,
    Age,
    Number,
    Attribute(Attribute),
    Stat(Stat),
}

impl Field {
    pub(super) const COUNT: usize = 3 + Attribute::COUNT + Stat::COUNT;

    pub fn all() -> Vec<Self> {
        let mut fields = vec![Self::Name, Self::Age, Self::Number];
        fields.extend(Attribute::ALL.map(Self::Attribute));
        fields.extend(Stat::ALL.map(Self::Stat));
        fields
    }

    pub fn key(self) -> &'static str {
        match self {
            Self::Name => "name",
            Self::Age => "age",
            Self::Number => "number",
            Self::Attribute(attribute) => attribute.key(),
            Self::Stat(stat) => stat.key(),
        }
    }

    pub(super) fn index(self) -> usize {
        match self {
            Self::Name => 0,
            Self::Age => 1,
            Self::Number => 2,
            Self::Attribute(attribute) => 3 + attribute.index(),
            Self::Stat(stat) => 3 + Attribute::COUNT + stat.index(),
        }
    }
}
