//! The six figures of a season.

use enum_map::{Enum, EnumMap};
use serde::{Deserialize, Serialize};
use strum::{EnumIter, IntoEnumIterator, IntoStaticStr};

use crate::rules::number::Bounds;

pub const STAT_BOUNDS: Bounds = Bounds::new(0, 999);

#[derive(Clone, Copy, Debug, PartialEq, Eq, Enum, EnumIter, IntoStaticStr)]
#[strum(serialize_all = "snake_case", const_into_str)]
pub enum Stat {
    Goals,
    Assists,
    Saves,
    YellowCards,
    RedCards,
    Offsides,
}

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Deserialize, Serialize)]
#[serde(try_from = "[u16; 6]", into = "[u16; 6]")]
pub struct Stats(EnumMap<Stat, u16>);

impl TryFrom<[u16; 6]> for Stats {
    type Error = &'static str;

    fn try_from(values: [u16; 6]) -> Result<Self, Self::Error> {
        Self::new(EnumMap::from_array(values)).map_err(Into::into)
    }
}

impl From<Stats> for [u16; 6] {
    fn from(stats: Stats) -> Self {
        stats.0.into_array()
    }
}

impl Stats {
    /// The error is the first figure that is out of bounds.
    pub fn new(values: EnumMap<Stat, u16>) -> Result<Self, Stat> {
        match Stat::iter().find(|stat| STAT_BOUNDS.check(values[*stat]).is_err()) {
            Some(stat) => Err(stat),
            None => Ok(Self(values)),
        }
    }

    pub fn values(self) -> EnumMap<Stat, u16> {
        self.0
    }
}
