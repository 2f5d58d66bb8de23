//! The figures that a season replaced on a card, kept until the next kick-off so that they can come back.

use serde::{Deserialize, Serialize};
use serde_json::Value;

use crate::rules::player::Stats;
use crate::storage::{Id, Record, RecordError, bad, deserialize, parse};

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct ReplacedFigures {
    pub card: Id,
    /// The id of the season that replaced them.
    pub season: Id,
    pub stats: Stats,
    pub simulated: bool,
}

#[derive(Deserialize, Serialize)]
pub struct ReplacedFiguresJson {
    season: String,
    stats: [u16; 6],
    simulated: bool,
}

impl Record for ReplacedFigures {
    const KIND: &'static str = "replaced-figures";
    type Key = Id;
    type Json = ReplacedFiguresJson;

    fn key(&self) -> Id {
        self.card
    }

    fn version(&self) -> u32 {
        3
    }

    fn read(card: Id, json: &Value) -> Result<Self, RecordError> {
        let ReplacedFiguresJson { season, stats, simulated } = deserialize(json)?;
        let stats = Stats::new(enum_map::EnumMap::from_array(stats)).map_err(|_| bad("stats"))?;
        Ok(Self { card, season: parse(&season, "season")?, stats, simulated })
    }

    fn write(&self) -> Self::Json {
        let Self { season, stats, simulated, .. } = self;
        ReplacedFiguresJson {
            season: season.to_string(),
            stats: stats.values().into_array(),
            simulated: *simulated,
        }
    }

    fn is_exported(&self) -> bool {
        false
    }
}
