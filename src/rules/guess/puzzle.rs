//! The setup and the puzzle: everything that is fixed before the first guess.

use std::cmp::Ordering;

use rand::{Rng, RngExt};
use serde_with::{DeserializeFromStr, SerializeDisplay};
use strum::{EnumIter, EnumString, FromRepr, IntoStaticStr};

use crate::rules::dice::Dice;
use crate::rules::number::Bounds;

/// The largest secret, unless the player picks a range of their own.
pub const N_MAX: u16 = 100;

/// What the player may pick in place of [`N_MAX`], in the classic game.
pub const MAX_BOUNDS: Bounds = Bounds::new(10, 9999);

/// The last attempt whose hint can be false. Games would seldom reach a later lie.
const LAST_LYING_ATTEMPT: u16 = 6;

#[derive(
    Clone,
    Copy,
    Debug,
    PartialEq,
    Eq,
    Default,
    FromRepr,
    EnumIter,
    EnumString,
    IntoStaticStr,
    strum::Display,
    DeserializeFromStr,
    SerializeDisplay,
)]
#[strum(serialize_all = "kebab-case", const_into_str)]
pub enum Difficulty {
    #[default]
    Easy,
    Hard,
}

#[derive(
    Clone,
    Copy,
    Debug,
    PartialEq,
    Eq,
    Default,
    FromRepr,
    EnumIter,
    EnumString,
    IntoStaticStr,
    strum::Display,
    DeserializeFromStr,
    SerializeDisplay,
)]
#[strum(serialize_all = "kebab-case", const_into_str)]
pub enum Variant {
    #[default]
    Classic,
    /// At most one too-high or too-low hint is false.
    Liar,
}

/// A hint describes the guess: `TooHigh` means that the guess is above the secret.
#[derive(Clone, Copy, Debug, PartialEq, Eq, IntoStaticStr)]
#[strum(serialize_all = "kebab-case", const_into_str)]
pub enum Hint {
    TooHigh,
    TooLow,
    Found,
}

impl Hint {
    pub fn truthful(guess: u16, secret: u16) -> Self {
        match guess.cmp(&secret) {
            Ordering::Greater => Self::TooHigh,
            Ordering::Less => Self::TooLow,
            Ordering::Equal => Self::Found,
        }
    }

    pub fn falsified(self) -> Self {
        match self {
            Self::TooHigh => Self::TooLow,
            Self::TooLow => Self::TooHigh,
            Self::Found => Self::Found,
        }
    }
}

/// The player's choices. The fields are private so that the liar is always played on 0 to 100.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Setup {
    variant: Variant,
    difficulty: Difficulty,
    max: u16,
}

impl Setup {
    pub const fn new(variant: Variant, difficulty: Difficulty) -> Self {
        Self { variant, difficulty, max: N_MAX }
    }

    /// The same game on 0 to `max`, if the rules allow it.
    pub fn up_to(self, max: u16) -> Option<Self> {
        let allowed = match self.variant {
            Variant::Classic => MAX_BOUNDS.check(max).is_ok(),
            Variant::Liar => max == N_MAX,
        };
        allowed.then_some(Self { max, ..self })
    }

    pub fn variant(self) -> Variant {
        self.variant
    }

    pub fn difficulty(self) -> Difficulty {
        self.difficulty
    }

    pub fn max(self) -> u16 {
        self.max
    }

    pub fn bounds(self) -> Bounds {
        Bounds::new(0, self.max)
    }

    pub fn attempts(self) -> usize {
        match (self.variant, self.difficulty) {
            (Variant::Classic, Difficulty::Easy) => 8,
            (Variant::Classic, Difficulty::Hard) => 4,
            (Variant::Liar, Difficulty::Easy) => 12,
            (Variant::Liar, Difficulty::Hard) => 10,
        }
    }

    /// The number of secrets, out of `max + 1`, that perfect play finds.
    ///
    /// ```
    /// use sur_cent::rules::guess::{Difficulty, Setup, Variant};
    ///
    /// assert_eq!(Setup::new(Variant::Classic, Difficulty::Easy).winnable_secrets(), 101);
    /// assert_eq!(Setup::new(Variant::Classic, Difficulty::Hard).winnable_secrets(), 15);
    /// ```
    pub fn winnable_secrets(self) -> u16 {
        match self.variant {
            Variant::Classic => ((1 << self.attempts()) - 1).min(self.max + 1),
            Variant::Liar => self.max + 1,
        }
    }
}

/// A secret and, for the liar, the attempt whose hint is false.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Puzzle {
    setup: Setup,
    secret: u16,
    lie: u16,
}

impl Puzzle {
    /// `lie` counts attempts from 1; 0 is no lie. `None` if the rules could not have drawn this.
    pub fn new(setup: Setup, secret: u16, lie: u16) -> Option<Self> {
        (secret <= setup.max && lie <= last_lie(setup)).then_some(Self { setup, secret, lie })
    }

    pub fn draw(setup: Setup, rng: &mut impl Rng) -> Self {
        let secret = rng.random_range(0..=setup.max);
        Self { setup, secret, lie: rng.random_range(0..=last_lie(setup)) }
    }

    /// A host picks the secret. The lie is still drawn.
    pub fn pick(setup: Setup, secret: u16, rng: &mut impl Rng) -> Option<Self> {
        Self::new(setup, secret, rng.random_range(0..=last_lie(setup)))
    }

    /// As [`Puzzle::draw`], but the same in every version.
    pub(super) fn roll(setup: Setup, dice: &mut Dice) -> Self {
        let secret = dice.roll(setup.max + 1);
        Self { setup, secret, lie: dice.roll(last_lie(setup) + 1) }
    }

    pub fn setup(self) -> Setup {
        self.setup
    }

    pub fn secret(self) -> u16 {
        self.secret
    }

    /// The attempt whose hint is false, from 1, or 0 for no lie.
    pub fn lie(self) -> u16 {
        self.lie
    }

    /// The hint for `guess`, played as attempt number `attempt` (from 1).
    pub fn hint(self, attempt: usize, guess: u16) -> Hint {
        let truth = Hint::truthful(guess, self.secret);
        if attempt == usize::from(self.lie) { truth.falsified() } else { truth }
    }
}

fn last_lie(setup: Setup) -> u16 {
    match setup.variant {
        Variant::Classic => 0,
        Variant::Liar => LAST_LYING_ATTEMPT,
    }
}
