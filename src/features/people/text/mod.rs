//! Sharing a phone, in French and English.

mod catalogue;
mod en;
mod fr;

pub use self::catalogue::PeopleText;
pub use self::en::ENGLISH;
pub use self::fr::FRENCH;
use crate::context::in_language;

pub fn use_text() -> &'static PeopleText {
    in_language(&FRENCH, &ENGLISH)
}
