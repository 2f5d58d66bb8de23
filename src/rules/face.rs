//! A face is six small numbers. `features/player/face` draws it.

use serde::{Deserialize, Serialize};
use strum::{EnumIter, IntoEnumIterator, IntoStaticStr};

use super::dice::Dice;

/// Keeps these seeds apart from the other uses of [`Dice`].
const SEED: u64 = u64::from_be_bytes(*b"face\0\0\0\0");
/// The first half of the hair styles are short, and the second half are long.
const SHORT_STYLES: u8 = 7;

#[derive(Clone, Copy, Debug, PartialEq, Eq, EnumIter, IntoStaticStr)]
#[strum(serialize_all = "kebab-case")]
pub enum FacePart {
    Skin,
    Hair,
    HairColour,
    Eyes,
    Mouth,
    Extra,
}

impl FacePart {
    /// How many choices this part has. Records and links store a choice's number, so a new choice
    /// goes last.
    pub const fn choices(self) -> u8 {
        match self {
            Self::Skin | Self::HairColour => 8,
            Self::Hair => 2 * SHORT_STYLES,
            Self::Eyes | Self::Mouth => 5,
            Self::Extra => 6,
        }
    }
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum HairLength {
    Short,
    Long,
}

/// The choice for each [`FacePart`], in order.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Deserialize, Serialize)]
#[serde(try_from = "[u8; 6]")]
pub struct Face([u8; 6]);

impl TryFrom<[u8; 6]> for Face {
    type Error = &'static str;

    fn try_from(choices: [u8; 6]) -> Result<Self, Self::Error> {
        if Self::of(choices).0 == choices { Ok(Self(choices)) } else { Err("face") }
    }
}

impl Face {
    /// A choice past the last goes round to the first.
    pub fn of(mut choices: [u8; 6]) -> Self {
        for (choice, part) in choices.iter_mut().zip(FacePart::iter()) {
            *choice %= part.choices();
        }
        Self(choices)
    }

    /// A face drawn at random. Hair is mostly of a colour that suits the skin, and seldom dyed.
    pub fn drawn(seed: u64, length: Option<HairLength>) -> Self {
        let mut dice = Dice::new(SEED ^ seed);
        let mut roll = |sides: u8| u8::try_from(dice.roll(sides.into())).unwrap_or(0);
        let skin = roll(FacePart::Skin.choices());
        let hair = match length {
            None => roll(FacePart::Hair.choices()),
            Some(HairLength::Short) => roll(SHORT_STYLES),
            Some(HairLength::Long) => SHORT_STYLES + roll(SHORT_STYLES),
        };
        let usual_colours = if skin < 3 { 5 } else { 3 };
        let colours = if roll(4) == 0 { FacePart::HairColour.choices() } else { usual_colours };
        let hair_colour = roll(colours);
        let extra = if roll(3) == 0 { 0 } else { roll(FacePart::Extra.choices()) };
        let eyes = roll(FacePart::Eyes.choices());
        Self([skin, hair, hair_colour, eyes, roll(FacePart::Mouth.choices()), extra])
    }

    pub fn choices(self) -> [u8; 6] {
        self.0
    }

    pub fn choice(self, part: FacePart) -> u8 {
        self.0[part as usize]
    }

    pub fn with(mut self, part: FacePart, choice: u8) -> Self {
        self.0[part as usize] = choice % part.choices();
        self
    }
}
