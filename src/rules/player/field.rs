//! The creator's text fields.

use enum_map::Enum;

use super::{
    AGE_BOUNDS, ATTRIBUTE_BOUNDS, Attribute, NUMBER_BOUNDS, STAT_BOUNDS, Stat, Step, TOTAL_BOUNDS,
};
use crate::rules::number::Bounds;

/// Something the player types.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Enum)]
pub enum Field {
    Name,
    Age,
    Number,
    Attribute(Attribute),
    Stat(Stat),
    /// A total that is to replace the one drawn.
    Total,
}

impl Field {
    pub fn all() -> impl Iterator<Item = Self> {
        (0..Self::LENGTH).map(Self::from_usize)
    }

    /// The field's name in forms.
    pub fn into_str(self) -> &'static str {
        match self {
            Self::Name => "name",
            Self::Age => "age",
            Self::Number => "number",
            Self::Attribute(attribute) => attribute.into_str(),
            Self::Stat(stat) => stat.into_str(),
            Self::Total => "total",
        }
    }

    /// The field's name in saves, where `total` already names the total in force.
    pub fn save_name(self) -> &'static str {
        if self == Self::Total { "typed_total" } else { self.into_str() }
    }

    /// `None` for the name, which is no number.
    pub fn bounds(self) -> Option<Bounds> {
        match self {
            Self::Name => None,
            Self::Age => Some(AGE_BOUNDS),
            Self::Number => Some(NUMBER_BOUNDS),
            Self::Attribute(_) => Some(ATTRIBUTE_BOUNDS),
            Self::Stat(_) => Some(STAT_BOUNDS),
            Self::Total => Some(TOTAL_BOUNDS),
        }
    }

    /// The step that shows this field.
    pub fn step(self) -> Step {
        match self {
            Self::Name | Self::Age | Self::Number => Step::Identity,
            Self::Attribute(attribute) => Step::of(attribute.group()),
            Self::Stat(_) => Step::Season,
            Self::Total => Step::Budget,
        }
    }
}
