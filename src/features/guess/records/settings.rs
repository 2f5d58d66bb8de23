//! What the guessing game remembers. The name, the lesson, the game and the guess are those of
//! whoever's turn it is.

use std::fmt;
use std::str::FromStr;

use super::GameOwner;
use crate::rules::guess::{Difficulty, N_MAX, Variant};
use crate::storage::{Id, IdError, Setting};

/// The name that was last confirmed. Older apps wrote it as it was typed, so it may not be valid.
pub const LAST_NAME_USED: Setting<String> = Setting::new("name");
pub const DIFFICULTY: Setting<Difficulty> = Setting::new("difficulty");
pub const VARIANT: Setting<Variant> = Setting::new("variant");

/// The largest secret of the classic game, as typed.
pub const TYPED_MAX: Setting<String> = Setting::spelt(
    "max",
    |text| text.map_or_else(|| N_MAX.to_string(), str::to_owned),
    String::clone,
);

/// The liar's example has been seen.
pub const LIAR_TAUGHT: Setting<bool> = Setting::spelt(
    "liar-taught",
    |text| text.is_some_and(|text| !text.is_empty()),
    |is_taught| if *is_taught { "yes" } else { "" }.to_owned(),
);

/// A host's ranking is shown without names.
pub const HIDE_NAMES: Setting<bool> = Setting::new("hide-names").since(3);

/// The game at `#/guess`.
pub const CURRENT_GAME: Setting<Option<Id>> = Setting::optional("game");
pub const TYPED_GUESS: Setting<Option<TypedGuess>> = Setting::optional("guess");

/// Whose turn it is.
pub const TURN: Setting<GameOwner> = Setting::spelt(
    "person",
    |text| text.and_then(|id| id.parse().ok()).map_or(GameOwner::First, GameOwner::Other),
    |owner| match owner {
        GameOwner::First | GameOwner::Guest => String::new(),
        GameOwner::Other(id) => id.to_string(),
    },
)
.since(2);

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
