//! Every link that this phone has opened, or made as a host, for one puzzle.

use serde::{Deserialize, Serialize};
use serde_json::Value;

use super::{Contender, GameId, Score};
use crate::features::guess::link::Challenge;
use crate::rules::guess::Puzzle;
use crate::storage::{
    Counter, Id, Import, LinkError, Now, Record, RecordError, Records, StorageFull, Store, bad,
    deserialize,
};

/// Rankings that an import found new, or with more replies.
pub const RANKINGS_MERGED: Counter = Counter(Ranking::KIND);

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Ranking {
    /// The id of the puzzle's games on this phone.
    pub id: Id,
    pub puzzle: Puzzle,
    /// The secret was picked on this phone.
    pub is_hosted: bool,
    /// When its last new link came, in seconds.
    pub updated: u32,
    /// One for each sender, in the order they came.
    pub links: Vec<Challenge>,
}

impl Ranking {
    pub fn new(id: Id, puzzle: Puzzle) -> Self {
        Self { id, puzzle, is_hosted: false, updated: 0, links: Vec::new() }
    }

    /// A sender's first result stands. Their name must agree as well as their id, since a backup
    /// can give one id to two children.
    pub fn add(&mut self, link: &Challenge, seconds: u32) {
        let is_same = |known: &Challenge| match (known.sender_id, link.sender_id) {
            (Some(one), Some(other)) => one == other && known.sender.name == link.sender.name,
            _ => known.sender == link.sender,
        };
        if link.puzzle == self.puzzle && !self.links.iter().any(is_same) {
            self.links.push(link.clone());
            self.updated = self.updated.max(seconds);
        }
    }

    pub fn merge(&mut self, other: &Self) {
        self.is_hosted |= other.is_hosted && other.puzzle == self.puzzle;
        for link in &other.links {
            self.add(link, other.updated);
        }
    }

    /// The link of whoever picked the secret.
    pub fn host(&self) -> Option<&Challenge> {
        self.links.iter().find(|link| link.sender.score == Score::Host)
    }

    pub fn link_from(&self, sender: &Contender) -> Option<&Challenge> {
        self.links.iter().find(|link| link.sender == *sender)
    }
}

#[derive(Deserialize, Serialize)]
pub struct RankingJson {
    hosted: bool,
    updated: u32,
    links: Vec<String>,
}

impl Record for Ranking {
    const KIND: &'static str = "ranking";
    type Key = Id;
    type Json = RankingJson;

    fn key(&self) -> Id {
        self.id
    }

    fn version(&self) -> u32 {
        2
    }

    fn read(id: Id, json: &Value) -> Result<Self, RecordError> {
        let fields: RankingJson = deserialize(json)?;
        let links: Result<Vec<_>, _> =
            fields.links.iter().map(|code| Challenge::read(code)).collect();
        let links = links.map_err(|error| match error {
            LinkError::UnknownVersion => RecordError::Newer,
            LinkError::Damaged => bad("links"),
        })?;
        let is_shared = |puzzle: &Puzzle| links.iter().all(|link| link.puzzle == *puzzle);
        let puzzle = links.first().map(|link| link.puzzle).filter(is_shared);
        let puzzle = puzzle.filter(|puzzle| id.matches(*puzzle)).ok_or_else(|| bad("links"))?;
        Ok(Self { id, puzzle, is_hosted: fields.hosted, updated: fields.updated, links })
    }

    fn write(&self) -> Self::Json {
        let links = self.links.iter().map(Challenge::code).collect();
        RankingJson { hosted: self.is_hosted, updated: self.updated, links }
    }

    fn import(&self, store: &Store, import: &mut Import) -> Result<(), StorageFull> {
        let stored = store.get::<Self>(self.id);
        let mut merged = stored.clone().unwrap_or_else(|| self.clone());
        merged.merge(self);
        import.put_if_changed(store, stored.as_ref(), &merged)
    }

    fn recover(mut self, lost: Self, store: &Store, _: Now) {
        self.merge(&lost);
        store.put(&self);
    }
}
