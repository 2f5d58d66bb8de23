//! Every link that this phone has opened, or made as a host, for one puzzle.

use serde::{Deserialize, Serialize};
use serde_json::Value;

use super::{Contender, GameId, Score};
use crate::features::guess::link::Challenge;
use crate::rules::guess::Puzzle;
use crate::storage::{
    Counter, Id, Import, LinkError, Now, Record, RecordError, Records, Store, bad, deserialize,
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
    /// In the order they came. A sender has one for each name that they used.
    pub links: Vec<Challenge>,
    /// How many times the host has taken each link out or put it back: odd is out. Counting lets
    /// two copies agree on the last word.
    pub toggles: Vec<u32>,
    /// The app drew the secret, so the host does not know it and may play.
    pub is_drawn: bool,
    /// How many times the host has closed it or opened it again: odd is closed.
    pub closings: u32,
}

impl Ranking {
    pub fn new(id: Id, puzzle: Puzzle) -> Self {
        Self {
            id,
            puzzle,
            is_hosted: false,
            updated: 0,
            links: Vec::new(),
            toggles: Vec::new(),
            is_drawn: false,
            closings: 0,
        }
    }

    pub fn is_closed(&self) -> bool {
        self.closings % 2 == 1
    }

    /// Gives the link's place, unless it is for another puzzle. A sender's first result under a
    /// name stands.
    pub fn add(&mut self, link: &Challenge, seconds: u32) -> Option<usize> {
        let is_same = |known: &Challenge| match (known.sender_id, link.sender_id) {
            (Some(one), Some(other)) => one == other && known.sender.name == link.sender.name,
            _ => known.sender == link.sender,
        };
        if link.puzzle == self.puzzle && !self.links.iter().any(is_same) {
            self.links.push(link.clone());
            self.updated = self.updated.max(seconds);
        }
        self.links.iter().position(is_same).filter(|_| link.puzzle == self.puzzle)
    }

    /// As [`Ranking::add`]. Once it is closed the secret is out, so a new sender waits aside, for the
    /// host to put back.
    pub fn receive(&mut self, link: &Challenge, seconds: u32) {
        let (known, senders) = (self.links.len(), self.replies(&[]).len());
        self.add(link, seconds);
        if self.is_closed() && self.replies(&[]).len() > senders {
            self.set_out(known, true);
        }
    }

    pub fn merge(&mut self, other: &Self) {
        self.is_hosted |= other.is_hosted && other.puzzle == self.puzzle;
        if other.puzzle == self.puzzle {
            self.is_drawn |= other.is_drawn;
            self.closings = self.closings.max(other.closings);
        }
        for (there, link) in other.links.iter().enumerate() {
            if let Some(here) = self.add(link, other.updated) {
                self.raise_toggles(here, other.toggles_of(there));
            }
        }
    }

    /// Whether the host has taken the link at `place` out of the ranking.
    pub fn is_out(&self, place: usize) -> bool {
        self.toggles_of(place) % 2 == 1
    }

    pub fn set_out(&mut self, place: usize, is_out: bool) {
        if place < self.links.len() && self.is_out(place) != is_out {
            self.raise_toggles(place, self.toggles_of(place).saturating_add(1));
        }
    }

    fn toggles_of(&self, place: usize) -> u32 {
        self.toggles.get(place).copied().unwrap_or(0)
    }

    fn raise_toggles(&mut self, place: usize, count: u32) {
        if count > self.toggles_of(place) {
            self.toggles.resize(self.toggles.len().max(place + 1), 0);
            self.toggles[place] = count;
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
    #[serde(default, skip_serializing_if = "Vec::is_empty")]
    toggles: Vec<u32>,
    #[serde(default, skip_serializing_if = "std::ops::Not::not")]
    drawn: bool,
    #[serde(skip_serializing_if = "Option::is_none")]
    closings: Option<u32>,
}

impl Record for Ranking {
    const KIND: &'static str = "ranking";
    type Key = Id;
    type Json = RankingJson;

    fn key(&self) -> Id {
        self.id
    }

    fn version(&self) -> u32 {
        let is_plain = self.toggles.is_empty() && !self.is_drawn && self.closings == 0;
        if is_plain && self.links.iter().all(|link| link.version() < 3) { 2 } else { 3 }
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
        let RankingJson { hosted: is_hosted, updated, toggles, drawn: is_drawn, closings, .. } =
            fields;
        if toggles.len() > links.len() {
            return Err(bad("toggles"));
        }
        Ok(Self {
            id,
            puzzle,
            is_hosted,
            updated,
            links,
            toggles,
            is_drawn,
            closings: closings.unwrap_or(0),
        })
    }

    fn write(&self) -> Self::Json {
        let links = self.links.iter().map(Challenge::code).collect();
        RankingJson {
            hosted: self.is_hosted,
            updated: self.updated,
            links,
            toggles: self.toggles.clone(),
            drawn: self.is_drawn,
            closings: Some(self.closings).filter(|count| *count > 0),
        }
    }

    fn import(&self, store: &Store, import: &mut Import) {
        let stored = store.get::<Self>(self.id);
        let mut merged = stored.clone().unwrap_or_else(|| self.clone());
        merged.merge(self);
        import.put_if_changed(store, stored.as_ref(), &merged);
    }

    fn recover(mut self, lost: Self, store: &Store, _: Now) {
        self.merge(&lost);
        store.put(&self);
    }
}
