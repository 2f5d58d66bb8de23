//! The text of a finished player's sheet. Kept separate so that the creator need not download it.

mod catalogue;
mod en;
mod fr;

pub use self::catalogue::SheetText;
pub use self::en::ENGLISH;
pub use self::fr::FRENCH;
use crate::context::in_language;

pub fn use_text() -> &'static SheetText {
    in_language(&FRENCH, &ENGLISH)
}
