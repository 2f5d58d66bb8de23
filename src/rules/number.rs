//! Reads a whole number from what a person typed or pasted.

/// The smallest and largest value that a field takes.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Bounds {
    pub min: u16,
    pub max: u16,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, thiserror::Error)]
pub enum NumberError {
    #[error("empty")]
    Empty,
    #[error("not a number")]
    NotANumber,
    #[error("not a whole number")]
    NotWhole,
    #[error("not from {} to {}", .0.min, .0.max)]
    OutOfRange(Bounds),
}

impl Bounds {
    pub const fn new(min: u16, max: u16) -> Self {
        Self { min, max }
    }

    pub fn check(self, value: u16) -> Result<u16, NumberError> {
        if (self.min..=self.max).contains(&value) {
            Ok(value)
        } else {
            Err(NumberError::OutOfRange(self))
        }
    }

    /// Reads `typed` as a number within these bounds. It is never clamped, cut or rounded.
    ///
    /// ```
    /// use sur_cent::rules::number::{Bounds, NumberError};
    ///
    /// let bounds = Bounds::new(0, 9999);
    /// assert_eq!(bounds.read(" +1 024 "), Ok(1024));
    /// assert_eq!(bounds.read("٤٢"), Ok(42));
    /// assert_eq!(bounds.read("4,5"), Err(NumberError::NotWhole));
    /// assert_eq!(bounds.read("-1"), Err(NumberError::OutOfRange(bounds)));
    /// ```
    pub fn read(self, typed: &str) -> Result<u16, NumberError> {
        let typed = typed.trim_matches(is_blank);
        if typed.is_empty() {
            return Err(NumberError::Empty);
        }
        let after_minus = typed.strip_prefix(is_minus);
        let unsigned = after_minus.or(typed.strip_prefix(is_plus)).unwrap_or(typed);
        let magnitude = read_magnitude(unsigned.trim_start_matches(is_blank))?;
        match u16::try_from(magnitude) {
            Ok(value) if after_minus.is_none() || value == 0 => self.check(value),
            _ => Err(NumberError::OutOfRange(self)),
        }
    }

    /// As [`Bounds::read`], for a language that writes a comma between thousands.
    ///
    /// ```
    /// use sur_cent::rules::number::{Bounds, NumberError};
    ///
    /// assert_eq!(Bounds::new(0, 9999).read_with_commas("9,999"), Ok(9999));
    /// assert_eq!(Bounds::new(0, 9999).read_with_commas("4,5"), Err(NumberError::NotWhole));
    /// ```
    pub fn read_with_commas(self, typed: &str) -> Result<u16, NumberError> {
        // Nobody writes 50 as `0,050`.
        let starts_with_zero = typed.chars().find_map(digit) == Some(0);
        let trimmed =
            typed.trim_matches(is_blank).trim_start_matches(|c| is_plus(c) || is_minus(c));
        let is_between_digits = trimmed
            .split(',')
            .all(|group| !group.is_empty() && group.chars().all(|c| digit(c).is_some()));
        let spaced = typed.replace(',', " ");
        if !starts_with_zero
            && is_between_digits
            && spaces_mark_thousands(&trimmed.replace(',', " "))
        {
            self.read(&spaced)
        } else {
            self.read(typed)
        }
    }
}

/// Saturates, so that twenty digits are out of range and not an overflow.
fn read_magnitude(text: &str) -> Result<u32, NumberError> {
    let is_digit = |c| digit(c).is_some();
    if !text.chars().any(is_digit)
        || !text.chars().all(|c| is_digit(c) || is_blank(c) || is_decimal_mark(c))
    {
        return Err(NumberError::NotANumber);
    }
    if text.chars().any(is_decimal_mark) {
        return Err(NumberError::NotWhole);
    }
    if !spaces_mark_thousands(text) {
        return Err(NumberError::NotANumber);
    }
    let digits = text.chars().filter_map(digit);
    Ok(digits.fold(0, |value: u32, digit| value.saturating_mul(10).saturating_add(digit)))
}

/// `1 000` is a thousand, but `4 5` is not forty-five.
fn spaces_mark_thousands(text: &str) -> bool {
    let mut lengths = text.split(is_blank).map(|group| group.chars().count()).filter(|n| *n > 0);
    let first = lengths.next().unwrap_or(0);
    lengths.all(|length| length == 3 && first <= 3)
}

/// The zero of each run of ten decimal digits in Unicode's basic plane.
const ZEROS: [u16; 37] = [
    0x30, 0x660, 0x6f0, 0x7c0, 0x966, 0x9e6, 0xa66, 0xae6, 0xb66, 0xbe6, 0xc66, 0xce6, 0xd66,
    0xde6, 0xe50, 0xed0, 0xf20, 0x1040, 0x1090, 0x17e0, 0x1810, 0x1946, 0x19d0, 0x1a80, 0x1a90,
    0x1b50, 0x1bb0, 0x1c40, 0x1c50, 0xa620, 0xa8d0, 0xa900, 0xa9d0, 0xa9f0, 0xaa50, 0xabf0, 0xff10,
];

/// The zeros of higher-plane scripts that have a phone keyboard: Osmanya, Rohingya, Chakma, Adlam.
const HIGH_ZEROS: [u32; 4] = [0x104a0, 0x10d30, 0x11136, 0x1e950];

fn digit(c: char) -> Option<u32> {
    let zeros = ZEROS.iter().map(|zero| u32::from(*zero)).chain(HIGH_ZEROS);
    zeros.map(|zero| u32::from(c).wrapping_sub(zero)).find(|digit| *digit < 10)
}

/// Spaces of any kind, and the invisible marks that come along with a paste.
pub(super) fn is_blank(c: char) -> bool {
    c.is_whitespace()
        || matches!(c, '\u{61c}' | '\u{200b}'..='\u{200f}' | '\u{202a}'..='\u{202e}')
        || matches!(c, '\u{2060}'..='\u{2069}' | '\u{feff}')
}

fn is_plus(c: char) -> bool {
    matches!(c, '+' | '＋')
}

fn is_minus(c: char) -> bool {
    matches!(c, '-' | '−' | '–' | '－')
}

fn is_decimal_mark(c: char) -> bool {
    matches!(c, '.' | ',' | '٫' | '．' | '，')
}
