//! A card's figures before a season replaced them. Only versions 2 and 3 could replace them.

use serde::{Deserialize, Serialize};

use crate::rules::player::Stats;
use crate::storage::{Id, Record};

#[derive(Clone, Debug, PartialEq, Eq, Deserialize, Serialize)]
pub struct ReplacedFigures {
    #[serde(rename = "id", skip_serializing)]
    pub card: Id,
    /// The id of the season that replaced the figures.
    pub season: Id,
    pub stats: Stats,
    pub simulated: bool,
}

impl Record for ReplacedFigures {
    const KIND: &'static str = "replaced-figures";
    type Key = Id;

    fn key(&self) -> Id {
        self.card
    }
}
