//! The guessing game's settings. [`LIAR_TAUGHT`], [`CURRENT_GAME`] and [`TYPED_GUESS`] belong to
//! the current person, and are reset when the turn changes.

use std::fmt;
use std::str::FromStr;

use crate::rules::guess::{Difficulty, N_MAX, Variant};
use crate::storage::{Id, IdError, Setting};

pub const DIFFICULTY: Setting<Difficulty> = Setting::new("difficulty");
pub const VARIANT: Setting<Variant> = Setting::new("variant");

/// The largest secret of the classic game, as typed.
pub const TYPED_MAX: Setting<String> = Setting::custom(
    "max",
    |text| text.map_or_else(|| N_MAX.to_string(), str::to_owned),
    String::clone,
);

/// Whether the current person has seen the lesson about the liar.
pub const LIAR_TAUGHT: Setting<bool> = Setting::custom(
    "liar-taught",
    |text| text.is_some_and(|text| !text.is_empty()),
    |is_taught| if *is_taught { "yes" } else { "" }.to_owned(),
);

/// The game at `#/guess`.
pub const CURRENT_GAME: Setting<Option<Id>> = Setting::optional("game");
pub const TYPED_GUESS: Setting<Option<TypedGuess>> = Setting::optional("guess");

/// A guess that is being typed.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct TypedGuess {
    pub game: Id,
    pub text: String,
}

impl fmt::Display for TypedGuess {
    fn fmt(&self, formatter: &mut fmt::Formatter) -> fmt::Result {
        write!(formatter, "{}{}", self.game, self.text)
    }
}

impl FromStr for TypedGuess {
    type Err = IdError;

    fn from_str(stored: &str) -> Result<Self, IdError> {
        let (game, text) = stored.split_at_checked(Id::DIGITS).ok_or(IdError)?;
        Ok(Self { game: game.parse()?, text: text.to_owned() })
    }
}
