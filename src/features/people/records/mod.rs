//! The records of the people who share this phone.

mod owner;
mod person;
mod queries;

pub use self::owner::{GameOwner, Owned};
pub use self::person::Person;
pub use self::queries::{LAST_NAME_USED, PeopleQueries, TURN};
