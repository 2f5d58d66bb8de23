//! A name or a motto, in any script.

use std::fmt;
use std::str::FromStr;

use serde_with::{DeserializeFromStr, SerializeDisplay};

use super::number::is_blank;

/// From 1 to [`Name::MAX_LENGTH`] code points, with nothing that could reorder the text around it.
#[derive(Clone, Debug, PartialEq, Eq, DeserializeFromStr, SerializeDisplay)]
pub struct Name(String);

/// One line for a card: as a [`Name`], but of up to [`Motto::MAX_LENGTH`] code points.
#[derive(Clone, Debug, PartialEq, Eq, DeserializeFromStr, SerializeDisplay)]
pub struct Motto(String);

#[derive(Clone, Copy, Debug, PartialEq, Eq, thiserror::Error)]
pub enum NameError {
    #[error("the name is empty")]
    Empty,
    #[error("the name has {length} characters")]
    TooLong { length: usize },
}

impl Name {
    pub const MAX_LENGTH: usize = 30;

    /// Reads a name. The caller applies NFC first: the browser has the tables, so none are shipped.
    ///
    /// ```
    /// use sur_cent::rules::name::{Name, NameError};
    ///
    /// assert_eq!(Name::read("  Zoé\u{202e} ").unwrap().as_str(), "Zoé");
    /// assert_eq!(Name::read(&"é".repeat(31)), Err(NameError::TooLong { length: 31 }));
    /// ```
    pub fn read(typed: &str) -> Result<Self, NameError> {
        read_line(typed, Self::MAX_LENGTH).map(Self)
    }

    /// A name that the game has invented. The tests check each one against [`Name::read`].
    pub(super) fn invented(name: &str) -> Self {
        Self(name.to_owned())
    }

    /// For a field that may be left empty.
    pub fn read_optional(typed: &str) -> Result<Option<Self>, NameError> {
        optional(Self::read(typed))
    }

    /// Whether two names are equal, ignoring case.
    pub fn is_like(&self, other: &Self) -> bool {
        self.as_str().to_lowercase() == other.as_str().to_lowercase()
    }

    /// The name shortened to at most `bytes` bytes, with an ellipsis if it is cut.
    pub fn cut_to(&self, bytes: usize) -> Self {
        let ends = self.0.char_indices().map(|(index, _)| index);
        let end = ends.take_while(|end| end + '…'.len_utf8() <= bytes).last().unwrap_or(0);
        let cut = (self.0.len() > bytes).then(|| Self::read(&format!("{}…", &self.0[..end])).ok());
        cut.flatten().unwrap_or_else(|| self.clone())
    }

    pub fn as_str(&self) -> &str {
        &self.0
    }

    /// A short form of the name, to fit under a shirt.
    ///
    /// ```
    /// use sur_cent::rules::name::Name;
    ///
    /// assert_eq!(Name::read("Jean Luc").unwrap().short(), "Jean Luc");
    /// assert_eq!(Name::read("Sacha Da Silva").unwrap().short(), "Sacha D.");
    /// ```
    pub fn short(&self) -> String {
        let (first, rest) = self.0.split_once(' ').unwrap_or((&self.0, ""));
        match rest.chars().find(|c| c.is_alphabetic()) {
            Some(initial) if self.0.chars().count() > 9 => format!("{first} {initial}."),
            _ => self.0.clone(),
        }
    }

    /// The initials for a crest: the first letters of the first and last words.
    ///
    /// ```
    /// use sur_cent::rules::name::Name;
    ///
    /// assert_eq!(Name::read("étoile du Canal").unwrap().initials(), "ÉC");
    /// assert_eq!(Name::read("🦊").unwrap().initials(), "🦊");
    /// ```
    pub fn initials(&self) -> String {
        let mut letters =
            self.0.split_whitespace().filter_map(|word| word.chars().find(|c| c.is_alphanumeric()));
        let first = letters.next().or_else(|| self.0.chars().next());
        first.into_iter().chain(letters.next_back()).flat_map(char::to_uppercase).collect()
    }
}

impl Motto {
    pub const MAX_LENGTH: usize = 40;

    pub fn read_optional(typed: &str) -> Result<Option<Self>, NameError> {
        optional(typed.parse())
    }

    pub fn as_str(&self) -> &str {
        &self.0
    }
}

impl fmt::Display for Motto {
    fn fmt(&self, formatter: &mut fmt::Formatter) -> fmt::Result {
        formatter.write_str(&self.0)
    }
}

impl FromStr for Motto {
    type Err = NameError;

    fn from_str(typed: &str) -> Result<Self, NameError> {
        read_line(typed, Self::MAX_LENGTH).map(Self)
    }
}

fn read_line(typed: &str, max_length: usize) -> Result<String, NameError> {
    let kept = without_controls(typed);
    let line = kept.trim_matches(|c: char| c.is_whitespace() || c == '\u{feff}');
    match line.chars().count() {
        _ if line.chars().all(is_blank) => Err(NameError::Empty),
        length if length > max_length => Err(NameError::TooLong { length }),
        _ => Ok(line.to_owned()),
    }
}

fn optional<T>(read: Result<T, NameError>) -> Result<Option<T>, NameError> {
    match read {
        Err(NameError::Empty) => Ok(None),
        read => read.map(Some),
    }
}

impl fmt::Display for Name {
    fn fmt(&self, formatter: &mut fmt::Formatter) -> fmt::Result {
        formatter.write_str(&self.0)
    }
}

impl FromStr for Name {
    type Err = NameError;

    fn from_str(typed: &str) -> Result<Self, NameError> {
        Self::read(typed)
    }
}

/// Drops control characters and direction overrides. Tabs and line breaks become one space, since
/// they stood between two words. Joiners stay: emoji and several scripts need them.
pub fn without_controls(typed: &str) -> String {
    let breaks_text = |c| matches!(c, '\t'..='\r' | '\u{85}' | '\u{2028}' | '\u{2029}');
    let steers_text = |c| {
        matches!(c, '\u{61c}' | '\u{200e}' | '\u{200f}')
            || matches!(c, '\u{202a}'..='\u{202e}' | '\u{2066}'..='\u{2069}')
    };
    let mut kept = String::new();
    for line in typed.split(breaks_text).filter(|line| !line.is_empty()) {
        if !kept.is_empty() && !kept.ends_with(' ') && !line.starts_with(' ') {
            kept.push(' ');
        }
        kept.extend(line.chars().filter(|c| !c.is_control() && !steers_text(*c)));
    }
    kept
}
