//! The guessing game, in French and English.

mod catalogue;
mod class;
mod en;
mod fr;
mod people;
mod summary;

pub use self::catalogue::GuessText;
pub use self::class::use_class_text;
pub use self::en::ENGLISH;
pub use self::fr::FRENCH;
use crate::context::in_language;

pub fn use_text() -> &'static GuessText {
    in_language(&FRENCH, &ENGLISH)
}
