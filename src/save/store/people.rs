//! The people who share this phone. Each has their own games and results.
//!
//! Someone who plays alone has a record too, since their links carry its id. It follows the name
//! that they type, and no screen shows it.

use super::Store;
use crate::rules::name::Name;
use crate::save::{GameOwner, Id, Key, Kind, Now, Person, Record, Setting, Settings};

#[derive(Clone, Copy, Debug, PartialEq, Eq, thiserror::Error)]
#[error("someone on this phone has that name")]
pub struct NameTaken;

impl Store {
    /// Whose turn it is.
    pub fn owner(&self) -> GameOwner {
        let mut settings = Settings::default();
        if let Some(Record::Setting(setting, text)) = self.get(Key::Setting(Setting::Person)) {
            settings.load(setting, Some(&text));
        }
        settings.person
    }

    pub fn people(&self) -> Vec<Person> {
        self.all(Kind::Person).filter_map(Record::try_as_person).collect()
    }

    pub fn person(&self, id: Id) -> Option<Person> {
        self.get(Key::Person(id)).and_then(Record::try_as_person)
    }

    /// Makes sure that someone who plays alone has a record, under `name`.
    pub fn introduce(&self, name: Name, new_id: impl FnOnce() -> Id, now: Now) {
        match &self.people()[..] {
            [] => self.put(Record::Person(newcomer(name, new_id(), true, now))),
            [alone] if alone.name != name => {
                self.put(Record::Person(Person { name, named: now.seconds, ..alone.clone() }));
            }
            _ => {}
        }
    }

    /// It is then their turn. On a phone with nobody yet, they are the first person.
    pub fn add_person(&self, name: Name, id: Id, now: Now) -> Result<(), NameTaken> {
        let people = self.people();
        if people.iter().any(|person| person.is_called(&name)) {
            return Err(NameTaken);
        }
        self.put(Record::Person(newcomer(name, id, people.is_empty(), now)));
        self.switch_to(id);
        Ok(())
    }

    pub fn rename_person(&self, id: Id, name: Name, now: Now) -> Result<(), NameTaken> {
        if self.people().iter().any(|other| other.id != id && other.is_called(&name)) {
            return Err(NameTaken);
        }
        if let Some(person) = self.person(id) {
            let owner = person.owner();
            for mut saved in self.games_of(owner) {
                saved.name = name.clone();
                self.put(Record::Game(saved));
            }
            if owner == self.owner() {
                self.change_settings(|settings| settings.name = name.to_string());
            }
            let named = now.seconds.max(person.named.saturating_add(1));
            self.put(Record::Person(Person { name, named, ..person }));
        }
        Ok(())
    }

    /// Removes their games and results with them. The last person stays.
    pub fn remove_person(&self, id: Id) {
        let heir = self.people().into_iter().find(|other| other.id != id);
        let (Some(person), Some(heir)) = (self.person(id), heir) else { return };
        if person.owner() == self.owner() {
            self.switch_to(heir.id);
        }
        for key in self.keys().filter(|key| key.owner() == Some(person.owner())) {
            self.remove(key);
        }
        self.remove(Key::Person(id));
    }

    /// The settings that belong to one person are worked out from their games.
    pub fn switch_to(&self, id: Id) {
        let Some(person) = self.person(id) else { return };
        let (owner, games) = (person.owner(), self.games_of(person.owner()));
        let is_free_play = |id: Id| id.daily().is_none();
        let current = games.iter().find(|saved| is_free_play(saved.id) && saved.rival.is_none());
        let is_another = owner != self.owner();
        self.change_settings(|settings| {
            settings.name = person.name.to_string();
            if is_another {
                settings.person = owner;
                settings.game = current.filter(|saved| !saved.game.is_over()).map(|saved| saved.id);
                settings.guess = None;
                settings.liar_taught = games.iter().any(|saved| saved.game.has_met_the_liar());
            }
        });
    }
}

fn newcomer(name: Name, id: Id, is_first: bool, now: Now) -> Person {
    Person { id, is_first, name, named: now.seconds, aliases: Vec::new() }
}
