//! Settings and backups, in French and English.

mod catalogue;
mod en;
mod fr;
mod outcome;

pub use self::catalogue::BackupText;
pub use self::en::ENGLISH;
pub use self::fr::FRENCH;
use crate::context::in_language;
use crate::rules::language::Language;

pub fn use_text() -> &'static BackupText {
    in_language(&FRENCH, &ENGLISH)
}

/// Returns a language's name in that language, so that anyone can find their own.
pub fn language_name(language: Language) -> &'static str {
    match language {
        Language::French => "Français",
        Language::English => "English",
    }
}
