//! Who the player is.

use crate::rules::keyed_enum;
use crate::rules::name::Name;
use crate::rules::number::Bounds;

pub const AGE_BOUNDS: Bounds = Bounds::new(10, 45);
pub const NUMBER_BOUNDS: Bounds = Bounds::new(1, 99);

keyed_enum! {
    Position {
        Goalkeeper = "goalkeeper",
        Defender = "defender",
        Midfielder = "midfielder",
        Forward = "forward",
    }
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

    pub fn age(&self) -> u16 {
        self.age
    }

    pub fn number(&self) -> u16 {
        self.number
    }
}
