//! The six figures of a season.

use crate::rules::keyed_enum;
use crate::rules::number::Bounds;

pub const STAT_BOUNDS: Bounds = Bounds::new(0, 999);

keyed_enum! {
    Stat {
        Goals = "goals",
        Assists = "assists",
        Saves = "saves",
        YellowCards = "yellow_cards",
        RedCards = "red_cards",
        Offsides = "offsides",
    }
}

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct Stats([u16; Stat::COUNT]);

impl Stats {
    /// Names the first figure that is out of bounds.
    pub fn new(values: [u16; Stat::COUNT]) -> Result<Self, Stat> {
        match Stat::ALL.into_iter().find(|stat| STAT_BOUNDS.check(values[*stat]).is_err()) {
            Some(stat) => Err(stat),
            None => Ok(Self(values)),
        }
    }

    pub fn values(self) -> [u16; Stat::COUNT] {
        self.0
    }
}
