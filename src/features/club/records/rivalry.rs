//! The record against a friend's club: a short line for each match.

use serde_json::Value;
use std::collections::BTreeMap;

use serde::{Deserialize, Serialize};

use crate::features::club::link::SharedTeam;
use crate::rules::club::{Entrant, FULL_TIME, Standing};
use crate::storage::{
    Counter, Id, Import, LinkError, Now, Record, RecordError, Records, StorageFull, Store, bad,
    deserialize,
};

/// Records that an import found new, or with more matches.
pub const RIVALRIES_MERGED: Counter = Counter(Rivalry::KIND);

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
pub struct RivalryJson {
    team: String,
    matches: Vec<String>,
}

fn read_line(line: &str) -> Option<(Id, [u16; 2])> {
    let (id, score) = line.split_once(' ')?;
    let (ours, theirs) = score.split_once(' ')?;
    let goals = |text: &str| text.parse().ok().filter(|goals| *goals <= FULL_TIME);
    Some((id.parse().ok()?, [goals(ours)?, goals(theirs)?]))
}

impl Record for Rivalry {
    const KIND: &'static str = "rivalry";
    type Key = Id;
    type Json = RivalryJson;

    fn key(&self) -> Id {
        self.friend.club
    }

    fn version(&self) -> u32 {
        2
    }

    fn read(id: Id, json: &Value) -> Result<Self, RecordError> {
        let fields: RivalryJson = deserialize(json)?;
        let friend = match SharedTeam::read(&fields.team) {
            Ok(friend) if friend.club == id => friend,
            Err(LinkError::UnknownVersion) => return Err(RecordError::Newer),
            _ => return Err(bad("team")),
        };
        let mut scores = BTreeMap::new();
        for line in &fields.matches {
            let (id, score) = read_line(line).ok_or_else(|| bad("matches"))?;
            scores.insert(id, score);
        }
        Ok(Self { friend, scores })
    }

    fn write(&self) -> Self::Json {
        let Self { friend, scores } = self;
        let lines = scores.iter().map(|(id, [ours, theirs])| format!("{id} {ours} {theirs}"));
        RivalryJson { team: friend.code(), matches: lines.collect() }
    }

    fn import(&self, store: &Store, import: &mut Import) -> Result<(), StorageFull> {
        let stored = store.get::<Self>(self.key());
        let mut merged = stored.clone().unwrap_or_else(|| self.clone());
        merged.merge(self);
        import.put_if_changed(store, stored.as_ref(), &merged)
    }

    fn recover(mut self, lost: Self, store: &Store, _: Now) {
        self.merge(&lost);
        store.put(&self);
    }
}
