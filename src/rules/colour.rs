//! The colours of a kit.

use std::fmt;
use std::str::FromStr;

use serde_with::{DeserializeFromStr, SerializeDisplay};

/// Red, green and blue, written `#rrggbb`.
#[derive(Clone, Copy, Debug, PartialEq, Eq, DeserializeFromStr, SerializeDisplay)]
pub struct Colour(pub [u8; 3]);

#[derive(Clone, Copy, Debug, PartialEq, Eq, thiserror::Error)]
#[error("a colour is written #rrggbb")]
pub struct ColourError;

impl FromStr for Colour {
    type Err = ColourError;

    fn from_str(text: &str) -> Result<Self, ColourError> {
        let digits = text.strip_prefix('#').ok_or(ColourError)?;
        if digits.len() != 6 || digits.starts_with('+') {
            return Err(ColourError);
        }
        u32::from_str_radix(digits, 16).map(Self::hex).map_err(|_| ColourError)
    }
}

impl Colour {
    /// The colour that CSS writes `#rrggbb`, from `0xrrggbb`.
    pub const fn hex(number: u32) -> Self {
        let [_, red, green, blue] = number.to_be_bytes();
        Self([red, green, blue])
    }

    /// The second tone of this colour, for what is in the shade.
    pub fn shaded(self) -> Self {
        Self(self.0.map(|channel| channel - channel / 6))
    }

    /// Whether black text is easier to read on this colour than white text.
    pub fn is_light(self) -> bool {
        let [red, green, blue] = self.0.map(u32::from);
        3 * red + 6 * green + blue > 1400
    }

    /// Whether two shirts in these colours would be hard to tell apart.
    pub fn clashes_with(self, other: Self) -> bool {
        let gaps = self.0.into_iter().zip(other.0).map(|(one, other)| one.abs_diff(other));
        gaps.map(u16::from).sum::<u16>() < 200
    }
}

impl fmt::Display for Colour {
    fn fmt(&self, formatter: &mut fmt::Formatter) -> fmt::Result {
        let [red, green, blue] = self.0;
        write!(formatter, "#{:06x}", u32::from_be_bytes([0, red, green, blue]))
    }
}
