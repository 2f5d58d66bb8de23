//! The colours of a kit.

use std::fmt;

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
