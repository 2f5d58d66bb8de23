//! What a record is stored under.

use std::fmt;
use std::str::FromStr;

use strum::{EnumDiscriminants, EnumIter, EnumString, IntoStaticStr};

use super::error::{bad, parse};
use super::{GameOwner, RecordError, Setting};
use crate::rules::calendar::Month;
use crate::save::Id;

/// A kind and an id, written `player:bfd4920dcd`.
#[derive(Clone, Copy, Debug, PartialEq, Eq, EnumDiscriminants)]
#[strum_discriminants(name(Kind), derive(EnumIter, EnumString, IntoStaticStr))]
#[strum_discriminants(strum(serialize_all = "kebab-case", const_into_str))]
pub enum Key {
    Setting(Setting),
    Person(Id),
    Results(GameOwner, Month),
    Game(GameOwner, Id),
    Ranking(Id),
    Player(Id),
    Deleted(Id),
    Draft(Id),
    Undo(Id),
    PreviousPhoto(Id),
    LastImport(Id),
    Club(Id),
    Match(Id),
    Rivalry(Id),
}

impl Key {
    pub(super) fn new(kind: &str, id: &str) -> Result<Self, RecordError> {
        let (thing, owner) = match id.split_once('@') {
            Some((thing, "guest")) => (thing, GameOwner::Guest),
            Some((thing, person)) => (thing, GameOwner::Other(parse(person, "id")?)),
            None => (id, GameOwner::First),
        };
        Ok(match parse(kind, "kind")? {
            Kind::Setting => Self::Setting(parse(id, "id")?),
            Kind::Person => Self::Person(parse(id, "id")?),
            Kind::Results => Self::Results(owner, parse(thing, "id")?),
            Kind::Game => Self::Game(owner, parse(thing, "id")?),
            Kind::Ranking => Self::Ranking(parse(id, "id")?),
            Kind::Player => Self::Player(parse(id, "id")?),
            Kind::Deleted => Self::Deleted(parse(id, "id")?),
            Kind::PreviousPhoto => Self::PreviousPhoto(parse(id, "id")?),
            Kind::Draft => Self::Draft(parse(id, "id")?),
            Kind::Undo => Self::Undo(parse(id, "id")?),
            Kind::LastImport => Self::LastImport(parse(id, "id")?),
            Kind::Club => Self::Club(parse(id, "id")?),
            Kind::Match => Self::Match(parse(id, "id")?),
            Kind::Rivalry => Self::Rivalry(parse(id, "id")?),
        })
    }

    pub fn kind(self) -> Kind {
        self.into()
    }

    /// `None` for a record that is common to everyone.
    pub fn owner(self) -> Option<GameOwner> {
        match self {
            Self::Results(owner, _) | Self::Game(owner, _) => Some(owner),
            _ => None,
        }
    }

    pub(super) fn id(self) -> String {
        match self {
            Self::Setting(setting) => setting.into_str().to_owned(),
            Self::Results(owner, month) => format!("{month}{owner}"),
            Self::Game(owner, id) => format!("{id}{owner}"),
            Self::Person(id)
            | Self::Ranking(id)
            | Self::Player(id)
            | Self::Draft(id)
            | Self::Undo(id)
            | Self::Deleted(id)
            | Self::PreviousPhoto(id)
            | Self::LastImport(id)
            | Self::Club(id)
            | Self::Match(id)
            | Self::Rivalry(id) => id.to_string(),
        }
    }
}

impl FromStr for Key {
    type Err = RecordError;

    fn from_str(text: &str) -> Result<Self, RecordError> {
        let (kind, id) = text.split_once(':').ok_or_else(|| bad("id"))?;
        Self::new(kind, id)
    }
}

impl fmt::Display for Key {
    fn fmt(&self, formatter: &mut fmt::Formatter) -> fmt::Result {
        write!(formatter, "{}:{}", self.kind().into_str(), self.id())
    }
}
