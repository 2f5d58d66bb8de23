//! The words that the widgets and more than one feature need.

mod catalogue;
pub mod en;
pub mod fr;
mod refusals;

pub use self::catalogue::{CommonText, Words};
pub use self::en::ENGLISH;
pub use self::fr::FRENCH;
use crate::context::in_language;
use crate::rules::name::Name;
use crate::rules::number::{Bounds, NumberError};
use crate::rules::player::Tenths;

pub fn use_text() -> &'static CommonText {
    in_language(&FRENCH, &ENGLISH)
}

/// The same in every language.
pub const APP_NAME: &str = "Sur Cent";

/// Wraps a right-to-left name in Unicode isolates, so that it cannot reorder a sentence.
pub fn isolated(name: &Name) -> String {
    isolated_text(name.as_str())
}

pub fn isolated_text(name: &str) -> String {
    if name.chars().all(|letter| letter < '\u{590}') {
        name.to_owned()
    } else {
        format!("\u{2068}{name}\u{2069}")
    }
}

/// Puts a count into words.
pub type CountInWords = fn(usize) -> String;

/// The words for each count that is not 0.
pub fn counts_in_words(counts: &[(usize, CountInWords)]) -> Vec<String> {
    counts.iter().filter(|(count, _)| *count > 0).map(|(count, words)| words(*count)).collect()
}

impl CommonText {
    /// Reads a typed number. A comma that is not the decimal mark may stand between thousands.
    pub fn read_number(&self, bounds: Bounds, typed: &str) -> Result<u16, NumberError> {
        if self.decimal_mark == "," { bounds.read(typed) } else { bounds.read_with_commas(typed) }
    }

    /// Where the comma is the decimal mark, Excel expects semicolons.
    pub fn csv_separator(&self) -> u8 {
        if self.decimal_mark == "," { b';' } else { b',' }
    }

    pub fn tenths(&self, Tenths(tenths): Tenths) -> String {
        format!("{}{}{}", tenths / 10, self.decimal_mark, tenths % 10)
    }
}
