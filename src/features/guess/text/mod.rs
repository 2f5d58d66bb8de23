//! The guessing game, in French and English.

mod catalogue;
mod en;
mod fr;
mod game;
pub mod review;
mod together;

pub use self::catalogue::GuessText;
pub use self::en::ENGLISH;
pub use self::fr::FRENCH;
use crate::context::in_language;

pub fn use_text() -> &'static GuessText {
    in_language(&FRENCH, &ENGLISH)
}
