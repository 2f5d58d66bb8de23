//! The home screen, in French and English.

mod catalogue;
mod en;
mod fr;

pub use self::catalogue::HomeText;
pub use self::en::ENGLISH;
pub use self::fr::FRENCH;
use crate::context::in_language;

pub fn use_text() -> &'static HomeText {
    in_language(&FRENCH, &ENGLISH)
}
