//! How a player's card looks. No rule depends on it.

use std::fmt;

use super::RecordError;
use super::error::{bad, parse};
use crate::save::Id;

/// Red, green and blue, written `#rrggbb`.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Colour(pub [u8; 3]);

impl Colour {
    pub fn parse(text: &str) -> Option<Self> {
        let digits = text
            .strip_prefix('#')
            .filter(|digits| digits.len() == 6 && !digits.starts_with('+'))?;
        let [_, red, green, blue] = u32::from_str_radix(digits, 16).ok()?.to_be_bytes();
        Some(Self([red, green, blue]))
    }

    /// Whether black reads better on it than white.
    pub fn is_light(self) -> bool {
        let [red, green, blue] = self.0.map(u32::from);
        3 * red + 6 * green + blue > 1400
    }
}

impl fmt::Display for Colour {
    fn fmt(&self, formatter: &mut fmt::Formatter) -> fmt::Result {
        let [red, green, blue] = self.0;
        write!(formatter, "#{:06x}", u32::from_be_bytes([0, red, green, blue]))
    }
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Look {
    pub shirt: Colour,
    pub trim: Colour,
    /// The picture itself is in IndexedDB. A new picture gets a new id.
    pub photo: Option<Id>,
}

impl Default for Look {
    fn default() -> Self {
        Self { shirt: Colour([0xf1, 0xf7, 0xee]), trim: Colour([0xff, 0x6b, 0x3d]), photo: None }
    }
}

impl Look {
    pub(super) fn check(shirt: &str, trim: &str, photo: Option<&str>) -> Result<Self, RecordError> {
        Ok(Self {
            shirt: Colour::parse(shirt).ok_or_else(|| bad("shirt"))?,
            trim: Colour::parse(trim).ok_or_else(|| bad("trim"))?,
            photo: photo.map(|id| parse(id, "photo")).transpose()?,
        })
    }
}
