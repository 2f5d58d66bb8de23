//! Small things that the app remembers. Each is a record of its own, and holds a text.

use serde::{Deserialize, Serialize};
use strum::{EnumIter, EnumString, IntoStaticStr};

use super::{GameOwner, Pending};
use crate::rules::guess::{Difficulty, N_MAX, Variant};
use crate::save::Id;

/// Names one field of [`Settings`] in storage.
#[derive(Clone, Copy, Debug, PartialEq, Eq, EnumIter, EnumString, IntoStaticStr)]
#[strum(serialize_all = "kebab-case", const_into_str)]
pub enum Setting {
    Name,
    Language,
    Theme,
    Difficulty,
    Variant,
    Max,
    LiarTaught,
    Game,
    Guess,
    Creator,
    SquadOrder,
    DamageSeen,
    Club,
    FastMatches,
    Pending,
    Person,
}

impl Setting {
    pub(super) fn is_in_version_1(self) -> bool {
        !matches!(self, Self::Club | Self::FastMatches | Self::Pending | Self::Person)
    }
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, EnumIter, EnumString, IntoStaticStr)]
#[strum(const_into_str)]
pub enum Language {
    #[strum(serialize = "fr")]
    French,
    #[strum(serialize = "en")]
    English,
}

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, EnumIter, EnumString, IntoStaticStr)]
#[strum(serialize_all = "kebab-case", const_into_str)]
pub enum Theme {
    #[default]
    System,
    Light,
    Dark,
}

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, EnumIter, EnumString, IntoStaticStr)]
#[strum(serialize_all = "kebab-case", const_into_str)]
pub enum SquadOrder {
    #[default]
    Recent,
    Rating,
    Name,
    Position,
}

/// A guess that is being typed.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct TypedGuess {
    pub game: Id,
    pub text: String,
}

#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct Settings {
    /// As typed, so it may not be a valid name yet.
    pub name: String,
    /// `None` follows the browser.
    pub language: Option<Language>,
    pub theme: Theme,
    pub difficulty: Difficulty,
    pub variant: Variant,
    /// The largest secret of the classic game, if one was typed.
    pub max: Option<String>,
    /// The liar's example has been seen.
    pub liar_taught: bool,
    /// The game at `#/guess`.
    pub game: Option<Id>,
    pub guess: Option<TypedGuess>,
    /// The draft or player at `#/player`.
    pub creator: Option<Id>,
    pub squad_order: SquadOrder,
    /// How many unreadable records the player has been told of.
    pub damage_seen: usize,
    /// The club at `#/club`.
    pub club: Option<Id>,
    pub fast_matches: bool,
    pub pending: Pending,
    /// Whose turn it is. `name`, `liar_taught`, `game` and `guess` are theirs.
    pub person: GameOwner,
}

impl Settings {
    /// What the field for the largest secret shows.
    pub fn max_text(&self) -> String {
        self.max.clone().unwrap_or_else(|| N_MAX.to_string())
    }

    /// Takes in one stored text. One that is missing or makes no sense gives the default.
    pub fn load(&mut self, setting: Setting, stored: Option<&str>) {
        let text = stored.unwrap_or_default();
        match setting {
            Setting::Name => text.clone_into(&mut self.name),
            Setting::Language => self.language = text.parse().ok(),
            Setting::Theme => self.theme = text.parse().unwrap_or_default(),
            Setting::Difficulty => self.difficulty = text.parse().unwrap_or_default(),
            Setting::Variant => self.variant = text.parse().unwrap_or_default(),
            Setting::Max => self.max = stored.map(str::to_owned),
            Setting::LiarTaught => self.liar_taught = !text.is_empty(),
            Setting::Game => self.game = text.parse().ok(),
            Setting::Guess => {
                self.guess = text.split_at_checked(Id::DIGITS).and_then(|(game, text)| {
                    Some(TypedGuess { game: game.parse().ok()?, text: text.to_owned() })
                });
            }
            Setting::Creator => self.creator = text.parse().ok(),
            Setting::Pending => self.pending = Pending::read(text),
            Setting::Person => {
                self.person = text.parse().map_or(GameOwner::First, GameOwner::Other)
            }
            Setting::Club => self.club = text.parse().ok(),
            Setting::FastMatches => self.fast_matches = text.parse().unwrap_or_default(),
            Setting::SquadOrder => self.squad_order = text.parse().unwrap_or_default(),
            Setting::DamageSeen => self.damage_seen = text.parse().unwrap_or_default(),
        }
    }

    /// The text to store for one setting.
    pub fn text(&self, setting: Setting) -> String {
        let id_text = |id: Option<Id>| id.map(|id| id.to_string()).unwrap_or_default();
        match setting {
            Setting::Name => self.name.clone(),
            Setting::Language => self.language.map_or("", Into::into).to_owned(),
            Setting::Theme => self.theme.into_str().to_owned(),
            Setting::Difficulty => self.difficulty.into_str().to_owned(),
            Setting::Variant => self.variant.into_str().to_owned(),
            Setting::Max => self.max_text(),
            Setting::LiarTaught => if self.liar_taught { "yes" } else { "" }.to_owned(),
            Setting::Game => id_text(self.game),
            Setting::Guess => self
                .guess
                .as_ref()
                .map(|guess| format!("{}{}", guess.game, guess.text))
                .unwrap_or_default(),
            Setting::Creator => id_text(self.creator),
            Setting::Pending => self.pending.to_string(),
            Setting::Person => match self.person {
                GameOwner::First | GameOwner::Guest => String::new(),
                GameOwner::Other(id) => id.to_string(),
            },
            Setting::Club => id_text(self.club),
            Setting::FastMatches => self.fast_matches.to_string(),
            Setting::SquadOrder => self.squad_order.into_str().to_owned(),
            Setting::DamageSeen => self.damage_seen.to_string(),
        }
    }
}

#[derive(Deserialize, Serialize)]
pub(super) struct SettingJson {
    pub value: String,
}
