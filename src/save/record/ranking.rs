//! Every link that this phone has opened, or made as a host, for one puzzle.

use serde::{Deserialize, Serialize};

use super::RecordError;
use super::error::bad;
use crate::rules::guess::Puzzle;
use crate::save::link::{Challenge, LinkError};
use crate::save::{Contender, Id, Score};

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
pub(super) struct RankingJson {
    hosted: bool,
    updated: u32,
    links: Vec<String>,
}

impl RankingJson {
    pub(super) fn check(self, id: Id) -> Result<Ranking, RecordError> {
        let links: Result<Vec<_>, _> =
            self.links.iter().map(|code| Challenge::read(code)).collect();
        let links = links.map_err(|error| match error {
            LinkError::UnknownVersion => RecordError::Newer,
            LinkError::Damaged => bad("links"),
        })?;
        let is_shared = |puzzle: &Puzzle| links.iter().all(|link| link.puzzle == *puzzle);
        let puzzle = links.first().map(|link| link.puzzle).filter(is_shared);
        let puzzle = puzzle.filter(|puzzle| id.matches(*puzzle)).ok_or_else(|| bad("links"))?;
        Ok(Ranking { id, puzzle, is_hosted: self.hosted, updated: self.updated, links })
    }
}

impl From<&Ranking> for RankingJson {
    fn from(ranking: &Ranking) -> Self {
        let links = ranking.links.iter().map(Challenge::code).collect();
        Self { hosted: ranking.is_hosted, updated: ranking.updated, links }
    }
}
