//! Puts the rules' values into words, in French or English.

mod backup;
mod catalogue;
mod en;
mod fr;
mod refusals;
pub mod sheet;
mod summary;

use std::fmt::{Display, Write};

pub use catalogue::Text;

use crate::rules::guess::Clue;
use crate::rules::player::{Player, Tenths, Verdict};
use crate::save::Language;

/// The same in every language.
pub const APP_NAME: &str = "Sur Cent";

/// Each language in its own words, so that anyone can find theirs.
pub const LANGUAGE_NAMES: [&str; Language::COUNT] = ["Français", "English"];

impl Text {
    pub fn of(language: Language) -> &'static Self {
        match language {
            Language::French => &fr::FRENCH,
            Language::English => &en::ENGLISH,
        }
    }

    /// Replaces `{0}` by the first value, and `{0|one|many}` by the form that agrees with it.
    /// Values are never read as templates, so a player may be called `{0}`.
    ///
    /// ```
    /// use sur_cent::{save::Language, text::Text};
    ///
    /// assert_eq!(Text::of(Language::French).fill("{0} {0|but|buts}", &[&0]), "0 but");
    /// assert_eq!(Text::of(Language::English).fill("{0} {0|goal|goals}", &[&0]), "0 goals");
    /// ```
    pub fn fill(&self, template: &str, values: &[&dyn Display]) -> String {
        let mut filled = String::new();
        for (index, piece) in template.split(['{', '}']).enumerate() {
            if index % 2 == 0 {
                filled.push_str(piece);
                continue;
            }
            let place = piece.bytes().next().map_or(0, |digit| digit.wrapping_sub(b'0'));
            let mut value = String::new();
            if let Some(given) = values.get(usize::from(place)) {
                _ = write!(value, "{given}");
            }
            let singular = value == "1" || (value == "0" && self.language == Language::French);
            filled.push_str(piece.split('|').nth(if singular { 1 } else { 2 }).unwrap_or(&value));
        }
        filled
    }

    pub fn tenths(&self, Tenths(tenths): Tenths) -> String {
        format!("{}{}{}", tenths / 10, self.decimal_mark, tenths % 10)
    }

    pub fn clue(&self, clue: Clue) -> String {
        self.fill(self.hints[clue.hint], &[&clue.guess])
    }

    pub fn verdict_on(&self, player: &Player) -> String {
        let verdict = Verdict::of(player);
        let craft = self.crafts[player.build.position()];
        let season = self.fill(self.seasons[verdict.tier][verdict.wording], &[&craft]);
        let discipline = if verdict.undisciplined { self.verdict_discipline } else { "" };
        self.fill(self.verdict, &[&season, &self.work_on[verdict.work_on], &discipline])
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    fn entries(language: Language) -> Vec<String> {
        format!("{:#?}", Text::of(language)).lines().map(str::to_owned).collect()
    }

    #[test]
    fn both_languages_take_the_same_values() {
        let places = |entry: &str| -> Vec<bool> {
            (0..6).map(|place| entry.contains(&format!("{{{place}"))).collect()
        };
        for (french, english) in entries(Language::French).iter().zip(entries(Language::English)) {
            assert_eq!(places(french), places(&english), "{french} / {english}");
        }
    }

    #[test]
    fn french_punctuation_never_starts_a_line() {
        for entry in entries(Language::French) {
            for mark in [" !", " ?", " :", " ;", " %"] {
                assert!(!entry.contains(mark), "a breaking space in {entry}");
            }
        }
    }

    #[test]
    fn a_value_is_not_a_template() {
        assert_eq!(Text::of(Language::English).fill("{0} and {1}", &[&"{1}", &2]), "{1} and 2");
    }
}
