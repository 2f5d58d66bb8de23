//! The record against a friend's club: a short line for each match.

use std::collections::BTreeMap;

use serde::{Deserialize, Serialize};

use super::RecordError;
use super::error::bad;
use crate::rules::club::{Entrant, FULL_TIME, Standing};
use crate::save::Id;
use crate::save::link::{LinkError, SharedTeam};

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Rivalry {
    /// As it was in the last match that was counted, for a rematch.
    pub friend: SharedTeam,
    /// Our goals and theirs. The match's id is what stops it from counting twice.
    pub scores: BTreeMap<Id, [u16; 2]>,
}

impl Rivalry {
    pub fn standing(&self) -> Standing {
        Standing::of(Entrant::OWN, self.scores.values().copied())
    }

    /// Adds the matches that are missing. A score that is here stands.
    pub fn merge(&mut self, other: &Self) {
        for (id, score) in &other.scores {
            self.scores.entry(*id).or_insert(*score);
        }
    }
}

#[derive(Deserialize, Serialize)]
pub(super) struct RivalryJson {
    team: String,
    matches: Vec<String>,
}

fn read_line(line: &str) -> Option<(Id, [u16; 2])> {
    let (id, score) = line.split_once(' ')?;
    let (ours, theirs) = score.split_once(' ')?;
    let goals = |text: &str| text.parse().ok().filter(|goals| *goals <= FULL_TIME);
    Some((id.parse().ok()?, [goals(ours)?, goals(theirs)?]))
}

impl RivalryJson {
    pub(super) fn check(self, id: Id) -> Result<Rivalry, RecordError> {
        let friend = match SharedTeam::read(&self.team) {
            Ok(friend) if friend.club == id => friend,
            Err(LinkError::UnknownVersion) => return Err(RecordError::Newer),
            _ => return Err(bad("team")),
        };
        let mut scores = BTreeMap::new();
        for line in &self.matches {
            let (id, score) = read_line(line).ok_or_else(|| bad("matches"))?;
            scores.insert(id, score);
        }
        Ok(Rivalry { friend, scores })
    }
}

impl From<&Rivalry> for RivalryJson {
    fn from(Rivalry { friend, scores }: &Rivalry) -> Self {
        let lines = scores.iter().map(|(id, [ours, theirs])| format!("{id} {ours} {theirs}"));
        Self { team: friend.code(), matches: lines.collect() }
    }
}
