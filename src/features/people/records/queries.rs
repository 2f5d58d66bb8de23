//! Looking up people, and whose turn it is.

use std::rc::Rc;

use super::{GameOwner, Person};
use crate::features::people::migrate::last_played_as;
use crate::rules::name::Name;
use crate::storage::{Id, Records, Setting, Table};

/// The last confirmed name. Older versions stored the name as typed, so it may be invalid.
pub const LAST_NAME_USED: Setting<String> = Setting::new("name");

/// The current person: the owner whose turn it is.
pub const TURN: Setting<GameOwner> = Setting::custom(
    "person",
    |text| text.and_then(|id| id.parse().ok()).map_or(GameOwner::First, GameOwner::Other),
    |owner| match owner {
        GameOwner::First | GameOwner::Guest => String::new(),
        GameOwner::Other(id) => id.to_string(),
    },
);

pub trait PeopleQueries: Records + Sized {
    /// Returns the owner whose turn it is.
    fn owner(&self) -> GameOwner {
        self.setting(TURN)
    }

    fn people(&self) -> Rc<Table<Person>> {
        self.table()
    }

    fn person(&self, id: Id) -> Option<Person> {
        self.get(id)
    }

    fn person_playing(&self) -> Option<Person> {
        let owner = self.owner();
        self.people().iter().find(|person| person.owner() == owner).cloned()
    }

    /// The name of the person whose turn it is.
    fn owner_name(&self) -> Option<Name> {
        self.person_playing()
            .map(|person| person.name)
            .or_else(|| last_played_as(self, self.owner()))
    }

    /// The current person's name, or else the last confirmed name, even if it has no game yet.
    fn known_name(&self) -> Option<Name> {
        self.owner_name().or_else(|| Name::read(&self.setting(LAST_NAME_USED)).ok())
    }

    /// Whether `owner` is a person who has been removed from this phone.
    fn has_left(&self, owner: GameOwner) -> bool {
        let people = self.people();
        !people.is_empty() && people.iter().all(|person| person.owner() != owner)
    }

    /// Whether several people play on this phone.
    fn is_shared(&self) -> bool {
        self.people().len() > 1
    }

    /// The person whose turn it is, on a phone that several people share.
    fn playing_on_shared_phone(&self) -> Option<Person> {
        if self.is_shared() { self.person_playing() } else { None }
    }
}

impl<T: Records> PeopleQueries for T {}
