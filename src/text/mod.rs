//! Puts the rules' values into words, in French or English.

mod backup;
mod catalogue;
mod changes;
mod club;
mod commentary;
mod en;
mod exercise;
mod fr;
mod people;
mod refusals;
mod roster;
mod season;
pub mod sheet;
mod summary;

pub use catalogue::Text;
pub use club::ClubText;
pub use commentary::Incident;
pub use people::PeopleText;
pub use roster::RosterText;

use crate::rules::name::Name;
use crate::rules::number::{Bounds, NumberError};
use crate::rules::player::{Player, Tenths, Verdict};
use crate::save::Language;

/// The same in every language.
pub const APP_NAME: &str = "Sur Cent";

/// Each language in its own words, so that anyone can find theirs.
pub fn language_name(language: Language) -> &'static str {
    match language {
        Language::French => "Français",
        Language::English => "English",
    }
}

/// A name for use inside a sentence, where one in Arabic or Hebrew must not reorder its neighbours.
pub fn isolated(name: &Name) -> String {
    if name.as_str().chars().all(|letter| letter < '\u{590}') {
        name.to_string()
    } else {
        format!("\u{2068}{name}\u{2069}")
    }
}

impl Text {
    pub fn of(language: Language) -> &'static Self {
        match language {
            Language::French => &fr::FRENCH,
            Language::English => &en::ENGLISH,
        }
    }

    /// Reads a typed number. A comma that is not the decimal mark may stand between thousands.
    pub fn read_number(&self, bounds: Bounds, typed: &str) -> Result<u16, NumberError> {
        if self.decimal_mark == "," { bounds.read(typed) } else { bounds.read_with_commas(typed) }
    }

    pub fn tenths(&self, Tenths(tenths): Tenths) -> String {
        format!("{}{}{}", tenths / 10, self.decimal_mark, tenths % 10)
    }

    pub fn verdict_on(&self, player: &Player) -> String {
        let verdict = Verdict::of(player);
        let level = (self.levels)(player.build.position(), verdict.tier);
        let discipline = if verdict.undisciplined { self.verdict_discipline } else { "" };
        (self.verdict)(level, (self.work_on)(verdict.work_on), discipline)
    }
}
