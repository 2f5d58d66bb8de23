//! A record per thing, the same in storage and in a backup. One damaged record costs no other.

mod draft;
mod fields;
mod game;
mod look;
mod player;
mod results;
mod setting;

pub use draft::SavedDraft;
pub use game::{Rival, SavedGame};
pub use look::{Colour, Look};
pub use player::SavedPlayer;
pub use results::{Outcome, Results};
pub use setting::{Language, Setting, Theme};

use self::fields::{Fields, Writer};
use super::json::Json;
use crate::rules::player::Group;
use crate::rules::{Keyed, keyed_enum};

/// Raise it with any change that an older app would misread or drop, and keep reading the old ones.
const VERSION: u32 = 1;

keyed_enum! {
    Kind { Setting = "setting", Results = "results", Game = "game", Player = "player", Draft = "draft" }
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Record {
    Setting(Setting, String),
    Results(Results),
    Game(SavedGame),
    Player(SavedPlayer),
    Draft(SavedDraft),
}

/// Why a record cannot be read.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Fault {
    Newer,
    /// This field is missing, of the wrong type, or against the rules.
    Field(&'static str),
    /// This group's attributes do not spend its budget.
    Budget(Group),
}

impl Record {
    pub fn read(json: &Json) -> Result<Self, Fault> {
        let fields = Fields(json);
        match fields.number("v")? {
            0 => return Err(Fault::Field("v")),
            VERSION => {}
            _ => return Err(Fault::Newer),
        }
        Ok(match fields.choice("kind")? {
            Kind::Setting => Self::Setting(fields.choice("id")?, fields.text("value")?.to_owned()),
            Kind::Results => Self::Results(Results::read(fields)?),
            Kind::Game => Self::Game(SavedGame::read(fields)?),
            Kind::Player => Self::Player(SavedPlayer::read(fields)?),
            Kind::Draft => Self::Draft(SavedDraft::read(fields)?),
        })
    }

    pub fn write(&self) -> Json {
        let (kind, id) = self.name();
        let mut out = Writer::default();
        out.number("v", VERSION).text("kind", kind.key()).text("id", &id);
        match self {
            Self::Setting(_, value) => _ = out.text("value", value),
            Self::Results(results) => results.write(&mut out),
            Self::Game(game) => game.write(&mut out),
            Self::Player(player) => player.write(&mut out),
            Self::Draft(draft) => draft.write(&mut out),
        }
        out.finish()
    }

    /// The kind and the id, which together are unique.
    pub fn name(&self) -> (Kind, String) {
        match self {
            Self::Setting(setting, _) => (Kind::Setting, setting.key().to_owned()),
            Self::Results(results) => (Kind::Results, results.month.clone()),
            Self::Game(game) => (Kind::Game, game.id.to_string()),
            Self::Player(player) => (Kind::Player, player.id.to_string()),
            Self::Draft(draft) => (Kind::Draft, draft.id.to_string()),
        }
    }

    pub fn photo(&self) -> Option<super::Id> {
        match self {
            Self::Player(SavedPlayer { look, .. }) | Self::Draft(SavedDraft { look, .. }) => {
                look.photo
            }
            _ => None,
        }
    }
}
