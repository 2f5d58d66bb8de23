//! A match's figures while a coach is entering them. They are on no card until they are saved.

use std::fmt;

use enum_map::EnumMap;

use crate::rules::player::{STAT_BOUNDS, Stat, Stats};
use crate::storage::{Id, Setting};

/// It is not exported, since two phones might both save it.
pub const PENDING: Setting<Pending> =
    Setting::custom("pending", |text| Pending::read(text.unwrap_or_default()), Pending::to_string);

/// What is to be added to each player's statistics. It is written `<id> 1 0 0 0 0 -1,<id> …`.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct Pending(Vec<(Id, EnumMap<Stat, i16>)>);

impl Pending {
    fn read(text: &str) -> Self {
        let line = |line: &str| {
            let (id, steps) = line.split_once(' ')?;
            let step = |step: &str| {
                step.parse().ok().filter(|step: &i16| step.unsigned_abs() <= STAT_BOUNDS.max)
            };
            let steps: Vec<i16> = steps.split(' ').map_while(step).collect();
            Some((id.parse().ok()?, EnumMap::from_array(steps.try_into().ok()?)))
        };
        Self(text.split(',').filter_map(line).collect())
    }

    pub fn players(&self) -> impl Iterator<Item = Id> {
        self.0.iter().map(|(id, _)| *id)
    }

    pub fn of(&self, player: Id) -> EnumMap<Stat, i16> {
        self.0.iter().find(|(id, _)| *id == player).map(|(_, steps)| *steps).unwrap_or_default()
    }

    pub fn add(&mut self, player: Id, stat: Stat, step: i16) {
        let mut steps = self.of(player);
        steps[stat] += step;
        self.0.retain(|(id, _)| *id != player);
        if steps != EnumMap::default() {
            self.0.push((player, steps));
        }
    }

    /// It stays within bounds, even if the card has changed since.
    pub fn added_to(&self, player: Id, stats: Stats) -> EnumMap<Stat, u16> {
        let steps = self.of(player);
        stats
            .values()
            .map(|stat, count| count.saturating_add_signed(steps[stat]).min(STAT_BOUNDS.max))
    }
}

impl fmt::Display for Pending {
    fn fmt(&self, formatter: &mut fmt::Formatter) -> fmt::Result {
        for (id, steps) in &self.0 {
            write!(formatter, "{id}")?;
            steps.values().try_for_each(|step| write!(formatter, " {step}"))?;
            formatter.write_str(",")?;
        }
        Ok(())
    }
}
