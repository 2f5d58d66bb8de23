//! A ranking holds every link for one puzzle that this phone has opened, or has made as a host.

use serde::{Deserialize, Serialize};

use super::{Contender, GameId, Inbox, Score};
use crate::features::guess::link::Challenge;
use crate::rules::guess::Puzzle;
use crate::storage::{Id, InvalidField, Record, is_default};

#[derive(Clone, Debug, PartialEq, Eq, Deserialize, Serialize)]
#[serde(try_from = "StoredRanking", into = "StoredRanking")]
pub struct Ranking {
    /// The id of the puzzle's games on this phone.
    pub id: Id,
    pub puzzle: Puzzle,
    /// Whether the game is hosted on this phone.
    pub is_hosted: bool,
    /// When the last new link came, in seconds.
    pub updated: u32,
    /// The links in order of arrival. A sender has one link for each name that they used.
    pub links: Vec<Challenge>,
    /// How many times the host has taken each link out or put it back. An odd count means out. When
    /// two copies merge, the higher count wins.
    pub toggles: Vec<u32>,
    /// Whether the app drew the secret, in which case the host does not know it and may play.
    pub is_drawn: bool,
    /// How many times the host has closed or reopened the ranking. An odd count means closed.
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

    /// See [`Inbox::receive`].
    pub fn receive(&mut self, link: &Challenge, seconds: u32) {
        Inbox::new(self, &[]).receive(link, seconds);
    }

    pub fn merge(&mut self, other: &Self) {
        self.is_hosted |= other.is_hosted && other.puzzle == self.puzzle;
        if other.puzzle == self.puzzle {
            self.is_drawn |= other.is_drawn;
            self.closings = self.closings.max(other.closings);
        }
        let mut inbox = Inbox::new(self, &[]);
        let places: Vec<_> =
            other.links.iter().map(|link| inbox.add(link, other.updated)).collect();
        for (there, here) in places.into_iter().enumerate() {
            if let Some(here) = here {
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

    /// The host's own link.
    pub fn host(&self) -> Option<&Challenge> {
        self.links.iter().find(|link| link.sender.score == Score::Host)
    }

    pub fn link_from(&self, sender: &Contender) -> Option<&Challenge> {
        self.links.iter().find(|link| link.sender == *sender)
    }
}

impl Record for Ranking {
    const KIND: &'static str = "ranking";
    type Key = Id;

    fn key(&self) -> Id {
        self.id
    }
}

/// A ranking as it is stored. The puzzle is left out, since each link holds it.
#[derive(Deserialize, Serialize)]
struct StoredRanking {
    #[serde(skip_serializing)]
    id: Id,
    hosted: bool,
    updated: u32,
    links: Vec<Challenge>,
    #[serde(default, skip_serializing_if = "is_default")]
    toggles: Vec<u32>,
    #[serde(default, skip_serializing_if = "is_default")]
    drawn: bool,
    #[serde(default, skip_serializing_if = "is_default")]
    closings: u32,
}

impl TryFrom<StoredRanking> for Ranking {
    type Error = InvalidField;

    fn try_from(stored: StoredRanking) -> Result<Self, InvalidField> {
        let StoredRanking { id, hosted, updated, links, toggles, drawn, closings } = stored;
        let puzzle = links.first().ok_or("links")?.puzzle;
        if !id.matches(puzzle) || links.iter().any(|link| link.puzzle != puzzle) {
            return Err("links");
        }
        if toggles.len() > links.len() {
            return Err("toggles");
        }
        Ok(Self {
            id,
            puzzle,
            is_hosted: hosted,
            updated,
            links,
            toggles,
            is_drawn: drawn,
            closings,
        })
    }
}

impl From<Ranking> for StoredRanking {
    fn from(ranking: Ranking) -> Self {
        let Ranking { id, is_hosted, updated, links, toggles, is_drawn, closings, .. } = ranking;
        Self { id, hosted: is_hosted, updated, links, toggles, drawn: is_drawn, closings }
    }
}
