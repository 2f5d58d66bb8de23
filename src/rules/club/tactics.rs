//! What a manager chooses before a match.

use serde_with::{DeserializeFromStr, SerializeDisplay};
use strum::{Display, EnumIter, EnumString, FromRepr, IntoStaticStr};

use super::PLACES;
use crate::rules::player::Position::{self, Defender, Forward, Goalkeeper, Midfielder};

#[derive(
    Clone,
    Copy,
    Debug,
    Default,
    PartialEq,
    Eq,
    EnumIter,
    EnumString,
    FromRepr,
    IntoStaticStr,
    Display,
    DeserializeFromStr,
    SerializeDisplay,
)]
#[strum(const_into_str)]
pub enum Formation {
    #[strum(serialize = "2-1-1")]
    Wall,
    #[default]
    #[strum(serialize = "1-2-1")]
    Diamond,
    #[strum(serialize = "1-1-2")]
    Fork,
}

impl Formation {
    /// The role of each place, from the goal forwards.
    pub fn roles(self) -> [Position; PLACES] {
        match self {
            Self::Wall => [Goalkeeper, Defender, Defender, Midfielder, Forward],
            Self::Diamond => [Goalkeeper, Defender, Midfielder, Midfielder, Forward],
            Self::Fork => [Goalkeeper, Defender, Midfielder, Forward, Forward],
        }
    }
}

#[derive(
    Clone,
    Copy,
    Debug,
    Default,
    PartialEq,
    Eq,
    EnumIter,
    EnumString,
    FromRepr,
    IntoStaticStr,
    Display,
    DeserializeFromStr,
    SerializeDisplay,
)]
#[strum(serialize_all = "kebab-case", const_into_str)]
pub enum Plan {
    Press,
    #[default]
    KeepBall,
    Counter,
}

impl Plan {
    /// The plan that has the edge over this one.
    pub fn answer(self) -> Self {
        match self {
            Self::Press => Self::Counter,
            Self::KeepBall => Self::Press,
            Self::Counter => Self::KeepBall,
        }
    }
}

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct Tactics {
    pub formation: Formation,
    pub plan: Plan,
}
