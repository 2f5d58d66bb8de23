//! Who the player is.

use enum_map::Enum;
use strum::{EnumIter, EnumString, FromRepr, IntoStaticStr};

use crate::rules::name::Name;
use crate::rules::number::Bounds;

pub const AGE_BOUNDS: Bounds = Bounds::new(10, 45);
pub const NUMBER_BOUNDS: Bounds = Bounds::new(1, 99);

#[derive(
    Clone, Copy, Debug, PartialEq, Eq, Enum, FromRepr, EnumIter, EnumString, IntoStaticStr,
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
    age: u16,
    number: u16,
}

impl Identity {
    /// `None` if the age or the shirt number is out of bounds.
    pub fn new(name: Name, age: u16, number: u16) -> Option<Self> {
        let (age, number) = (AGE_BOUNDS.check(age).ok()?, NUMBER_BOUNDS.check(number).ok()?);
        Some(Self { name, age, number })
    }

    pub fn name(&self) -> &str {
        self.name.as_str()
    }

    pub fn to_name(&self) -> Name {
        self.name.clone()
    }

    pub fn age(&self) -> u16 {
        self.age
    }

    pub fn number(&self) -> u16 {
        self.number
    }
}
