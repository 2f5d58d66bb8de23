//! A record per thing, the same in storage and in a backup. One damaged record costs no other.
//!
//! Each kind has two types. `SavedGame` is a checked value, and `GameJson` is what serde reads and
//! writes, with its fields in their released order.

mod bin;
mod club;
mod draft;
mod error;
mod fixture;
mod game;
mod key;
mod last_import;
mod look;
mod pending;
mod person;
mod player;
mod ranking;
mod results;
mod rivalry;
mod setting;
mod undo;

use std::str::FromStr;

use serde::{Deserialize, Serialize};
use serde_json::Value;
use strum::EnumTryAs;

pub use self::bin::{BIN_DAYS, DeletedPlayer, PreviousPhoto, days_left};
use self::bin::{DeletedJson, PreviousPhotoJson};
use self::club::ClubJson;
pub use self::club::{NextMatch, SavedClub};
use self::draft::DraftJson;
pub use self::draft::SavedDraft;
pub use self::error::RecordError;
use self::error::{bad, deserialize};
use self::fixture::MatchJson;
pub use self::fixture::SavedMatch;
use self::game::GameJson;
pub use self::game::{Contender, SavedGame, Score};
pub use self::key::{Key, Kind};
pub use self::last_import::LastImport;
use self::last_import::LastImportJson;
pub use self::look::{Extras, Look, Pattern};
pub use self::pending::Pending;
use self::person::PersonJson;
pub use self::person::{GameOwner, Person};
use self::player::PlayerJson;
pub use self::player::SavedPlayer;
pub use self::ranking::Ranking;
use self::ranking::RankingJson;
use self::results::ResultsJson;
pub use self::results::{Outcome, Outcomes, Results};
pub use self::rivalry::Rivalry;
use self::rivalry::RivalryJson;
use self::setting::SettingJson;
pub use self::setting::{Language, Setting, Settings, SquadOrder, Theme, TypedGuess};
use self::undo::UndoJson;
use super::{Id, json};
use crate::rules::player::{Field, History};

/// The highest version that this app reads.
pub(super) const VERSION: u32 = 2;

#[derive(Clone, Debug, PartialEq, Eq, EnumTryAs)]
pub enum Record {
    Setting(Setting, String),
    Person(Person),
    Results(Results),
    Game(SavedGame),
    Ranking(Ranking),
    Player(SavedPlayer),
    Draft(SavedDraft),
    /// The edits made to the draft with this id.
    Undo(Id, History),
    Deleted(Box<DeletedPlayer>),
    PreviousPhoto(PreviousPhoto),
    LastImport(LastImport),
    Club(SavedClub),
    Match(Box<SavedMatch>),
    Rivalry(Box<Rivalry>),
}

#[derive(Deserialize, Serialize)]
struct Header {
    v: u32,
    kind: String,
    id: String,
}

#[derive(Serialize)]
#[serde(untagged)]
enum Body {
    Setting(SettingJson),
    Person(PersonJson),
    Results(ResultsJson),
    Game(GameJson),
    Ranking(RankingJson),
    Player(PlayerJson),
    Draft(DraftJson),
    Undo(UndoJson),
    Deleted(DeletedJson<Box<RecordJson>>),
    PreviousPhoto(PreviousPhotoJson),
    LastImport(LastImportJson<RecordJson>),
    Club(ClubJson),
    Match(MatchJson),
    Rivalry(RivalryJson),
}

#[derive(Serialize)]
struct RecordJson {
    #[serde(flatten)]
    header: Header,
    #[serde(flatten)]
    body: Body,
}

impl Record {
    pub fn key(&self) -> Key {
        match self {
            Self::Setting(setting, _) => Key::Setting(*setting),
            Self::Results(results) => Key::Results(results.owner, results.month),
            Self::Person(person) => Key::Person(person.id),
            Self::Game(game) => Key::Game(game.owner, game.id),
            Self::Ranking(ranking) => Key::Ranking(ranking.id),
            Self::Player(player) => Key::Player(player.id),
            Self::Draft(draft) => Key::Draft(draft.id),
            Self::Undo(id, _) => Key::Undo(*id),
            Self::Deleted(deleted) => Key::Deleted(deleted.player.id),
            Self::PreviousPhoto(previous) => Key::PreviousPhoto(previous.player),
            Self::LastImport(import) => Key::LastImport(import.id),
            Self::Club(club) => Key::Club(club.id),
            Self::Match(saved) => Key::Match(saved.id()),
            Self::Rivalry(rivalry) => Key::Rivalry(rivalry.friend.club),
        }
    }

    /// The lowest version that can hold the record, so that an older app reads all that it can.
    pub(super) fn version(&self) -> u32 {
        let needs_version_2 = match self {
            Self::Setting(setting, _) => !setting.is_in_version_1(),
            Self::Results(results) => results.owner != GameOwner::First,
            Self::Game(SavedGame { owner, rival, .. }) => {
                *owner != GameOwner::First
                    || rival.as_ref().is_some_and(|rival| rival.score == Score::Host)
            }
            Self::Player(SavedPlayer { player, look, .. }) => {
                look.has_extras() || player.build.draw().is_chosen()
            }
            Self::Draft(SavedDraft { draft, look, .. }) => {
                look.has_extras() || draft.draw.is_chosen() || draft.typed(Field::Total).is_some()
            }
            Self::Undo(..)
            | Self::Deleted(_)
            | Self::PreviousPhoto(_)
            | Self::LastImport(_)
            | Self::Person(_)
            | Self::Ranking(_)
            | Self::Club(_)
            | Self::Match(_)
            | Self::Rivalry(_) => true,
        };
        if needs_version_2 { 2 } else { 1 }
    }

    /// Ways back are not exported, nor whose turn it is, nor a guest's game, nor pending
    /// figures, which two phones might both save.
    pub fn is_exported(&self) -> bool {
        !matches!(
            self,
            Self::Undo(..)
                | Self::PreviousPhoto(_)
                | Self::LastImport(_)
                | Self::Game(SavedGame { owner: GameOwner::Guest, .. })
                | Self::Setting(Setting::Pending | Setting::Person, _)
        )
    }

    pub fn to_json(&self) -> String {
        json::to_string(&RecordJson::from(self))
    }

    /// The photo that goes into a backup with the record.
    pub fn photo(&self) -> Option<Id> {
        match self {
            Self::Player(SavedPlayer { look, .. }) | Self::Draft(SavedDraft { look, .. }) => {
                look.photo
            }
            Self::Deleted(deleted) => deleted.player.look.photo,
            _ => None,
        }
    }
}

impl From<&Record> for RecordJson {
    fn from(record: &Record) -> Self {
        let key = record.key();
        let header =
            Header { v: record.version(), kind: key.kind().into_str().to_owned(), id: key.id() };
        let body = match record {
            Record::Setting(_, value) => Body::Setting(SettingJson { value: value.clone() }),
            Record::Results(results) => Body::Results(results.into()),
            Record::Game(game) => Body::Game(game.into()),
            Record::Person(person) => Body::Person(person.into()),
            Record::Ranking(ranking) => Body::Ranking(ranking.into()),
            Record::Player(player) => Body::Player(player.into()),
            Record::Draft(draft) => Body::Draft(draft.into()),
            Record::Undo(_, history) => Body::Undo(history.into()),
            Record::Deleted(deleted) => Body::Deleted(deleted.as_ref().into()),
            Record::PreviousPhoto(previous) => Body::PreviousPhoto(previous.into()),
            Record::LastImport(import) => Body::LastImport(import.into()),
            Record::Club(club) => Body::Club(club.into()),
            Record::Match(saved) => Body::Match(saved.as_ref().into()),
            Record::Rivalry(rivalry) => Body::Rivalry(rivalry.as_ref().into()),
        };
        Self { header, body }
    }
}

impl TryFrom<&Value> for Record {
    type Error = RecordError;

    fn try_from(json: &Value) -> Result<Self, RecordError> {
        // First, since a newer version may have changed any other field.
        match json["v"].as_u64() {
            None | Some(0) => return Err(bad("v")),
            Some(version) if version > VERSION.into() => return Err(RecordError::Newer),
            Some(_) => {}
        }
        let Header { kind, id, .. } = deserialize(json)?;
        Ok(match Key::new(&kind, &id)? {
            Key::Setting(setting) => {
                Self::Setting(setting, deserialize::<SettingJson>(json)?.value)
            }
            Key::Person(id) => Self::Person(deserialize::<PersonJson>(json)?.check(id)?),
            Key::Results(owner, month) => {
                Self::Results(deserialize::<ResultsJson>(json)?.check(owner, month)?)
            }
            Key::Game(owner, id) => Self::Game(deserialize::<GameJson>(json)?.check(owner, id)?),
            Key::Ranking(id) => Self::Ranking(deserialize::<RankingJson>(json)?.check(id)?),
            Key::Player(id) => Self::Player(deserialize::<PlayerJson>(json)?.check(id)?),
            Key::Draft(id) => Self::Draft(deserialize::<DraftJson>(json)?.check(id, json)?),
            Key::Undo(id) => Self::Undo(id, deserialize::<UndoJson>(json)?.check()?),
            Key::Deleted(id) => {
                Self::Deleted(Box::new(deserialize::<DeletedJson<Value>>(json)?.check(id)?))
            }
            Key::LastImport(id) => {
                Self::LastImport(deserialize::<LastImportJson<Value>>(json)?.check(id)?)
            }
            Key::Club(id) => Self::Club(deserialize::<ClubJson>(json)?.check(id)?),
            Key::Match(id) => Self::Match(Box::new(deserialize::<MatchJson>(json)?.check(id)?)),
            Key::Rivalry(id) => {
                Self::Rivalry(Box::new(deserialize::<RivalryJson>(json)?.check(id)?))
            }
            Key::PreviousPhoto(id) => {
                Self::PreviousPhoto(deserialize::<PreviousPhotoJson>(json)?.check(id)?)
            }
        })
    }
}

impl FromStr for Record {
    type Err = RecordError;

    fn from_str(text: &str) -> Result<Self, RecordError> {
        Self::try_from(&serde_json::from_str(text).unwrap_or(Value::Null))
    }
}
