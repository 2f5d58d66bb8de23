//! The list of people, and the fields and buttons that say who is playing.

mod list;
mod name_field;
mod name_form;
mod who_is_playing;

pub use self::list::{People, by_name};
pub use self::name_field::{NameField, Naming, TypedName, use_typed_name};
pub use self::name_form::{NameForm, read_name};
pub use self::who_is_playing::{PeopleLink, WhoIsPlaying};
