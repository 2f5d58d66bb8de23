//! Who the player is.

use enum_map::Enum;
use serde_with::{DeserializeFromStr, SerializeDisplay};
use strum::{Display, EnumIter, EnumString, FromRepr, IntoStaticStr};

use crate::rules::name::Name;
use crate::rules::number::Bounds;

/// The ages that the exercise allows, which apply to a new player in the creator.
pub const AGE_BOUNDS: Bounds = Bounds::new(10, 45);
/// The ages allowed for an imported player, and when editing any player.
pub const ANY_AGE: Bounds = Bounds::new(4, 99);
pub const NUMBER_BOUNDS: Bounds = Bounds::new(1, 99);

#[derive(
    Clone,
    Copy,
    Debug,
    PartialEq,
    Eq,
    Enum,
    FromRepr,
    EnumIter,
    EnumString,
    IntoStaticStr,
    Display,
    DeserializeFromStr,
    SerializeDisplay,
)]
#[strum(serialize_all = "kebab-case", const_into_str)]
pub enum Position {
    Goalkeeper,
    Defender,
    Midfielder,
    Forward,
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Identity {
    name: Name,
    age: Option<u16>,
    number: u16,
}

impl Identity {
    /// `None` if the age or the shirt number is out of bounds.
    pub fn new(name: Name, age: Option<u16>, number: u16) -> Option<Self> {
        let age = age.map(|age| ANY_AGE.check(age)).transpose().ok()?;
        let number = NUMBER_BOUNDS.check(number).ok()?;
        Some(Self { name, age, number })
    }

    pub fn name(&self) -> &str {
        self.name.as_str()
    }

    pub fn to_name(&self) -> Name {
        self.name.clone()
    }

    pub fn age(&self) -> Option<u16> {
        self.age
    }

    /// Whether the age is within the exercise's bounds.
    pub fn has_exercise_age(&self) -> bool {
        self.age.is_some_and(|age| AGE_BOUNDS.check(age).is_ok())
    }

    pub fn number(&self) -> u16 {
        self.number
    }
}
