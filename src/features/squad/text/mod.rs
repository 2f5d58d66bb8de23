//! The squad, in French and English.

mod catalogue;
mod en;
mod fr;
mod roster;

pub use self::catalogue::SquadText;
pub use self::en::ENGLISH;
pub use self::fr::FRENCH;
use crate::context::in_language;

pub fn use_text() -> &'static SquadText {
    in_language(&FRENCH, &ENGLISH)
}
