//! A club's league seasons. If they diverge on two phones, both careers are kept.

use serde::{Deserialize, Serialize};
use serde_with::serde_as;

use super::{SavedClub, SavedMatch};
use crate::rules::club::Finish;
use crate::storage::{AsRecord, Id, InvalidField, Record, Records};

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Career {
    pub club: SavedClub,
    /// The club's league matches that are still stored.
    pub matches: Vec<SavedMatch>,
}

/// Whether one career continues another.
#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Continues {
    Yes,
    /// The seasons ended alike, but the matches that would prove it are no longer stored.
    Probably,
    No,
}

impl Career {
    pub fn of<'a>(club: SavedClub, matches: impl IntoIterator<Item = &'a SavedMatch>) -> Self {
        let is_its =
            |saved: &&SavedMatch| saved.replay.home == club.id && saved.replay.away.is_none();
        Self { matches: matches.into_iter().filter(is_its).cloned().collect(), club }
    }

    /// The career that the club is playing now.
    pub fn current(records: &impl Records, club: Id) -> Option<Self> {
        Some(Self::of(records.get(club)?, records.table::<SavedMatch>().iter()))
    }

    fn find(&self, id: Id) -> Option<&SavedMatch> {
        self.matches.iter().find(|saved| saved.id() == id)
    }

    /// The finished matches of the current season.
    pub fn played(&self) -> Vec<SavedMatch> {
        self.club
            .match_ids()
            .map_while(|id| self.find(id).filter(|saved| saved.is_over()).cloned())
            .collect()
    }

    /// How each season ended, including the current season if it is over.
    pub fn finishes(&self) -> Vec<Finish> {
        let last = self.club.league(&self.played()).finish();
        self.club.finishes.iter().copied().chain(last).collect()
    }

    /// Whether `later` continues this career, with the same results so far.
    pub fn leads_to(&self, later: &Self) -> Continues {
        let is_same_season = later.club.finishes.len() == self.club.finishes.len();
        if later.club.finishes.len() < self.club.finishes.len()
            || !later.finishes().starts_with(&self.finishes())
            || (is_same_season && later.club.season != self.club.season)
        {
            return Continues::No;
        }
        // Two careers may part in one season, and still end it in the same place.
        let differs = |ours: &SavedMatch| {
            let theirs = later.find(ours.id()).filter(|theirs| theirs.is_over() && ours.is_over());
            theirs.is_some_and(|theirs| theirs.replay.game.events() != ours.replay.game.events())
        };
        if self.matches.iter().any(differs) {
            return Continues::No;
        }
        let mut answer = Continues::Yes;
        for ours in self.played() {
            match later.find(ours.id()) {
                Some(theirs) if theirs.is_over() => {}
                None if !is_same_season => answer = Continues::Probably,
                _ => return Continues::No,
            }
        }
        answer
    }
}

/// A career that is set aside until the manager resumes or deletes it.
#[derive(Clone, Debug, PartialEq, Eq, Deserialize, Serialize)]
#[serde(try_from = "StoredCareer", into = "StoredCareer")]
pub struct OtherCareer {
    pub id: Id,
    pub career: Career,
    /// True until the manager has chosen between this career and the current career.
    pub is_new: bool,
}

impl Record for OtherCareer {
    const KIND: &'static str = "career";
    type Key = Id;

    fn key(&self) -> Id {
        self.id
    }
}

#[serde_as]
#[derive(Deserialize, Serialize)]
struct StoredCareer {
    #[serde(skip_serializing)]
    id: Id,
    new: bool,
    #[serde_as(as = "AsRecord")]
    club: SavedClub,
    #[serde_as(as = "Vec<AsRecord>")]
    matches: Vec<SavedMatch>,
}

impl TryFrom<StoredCareer> for OtherCareer {
    type Error = InvalidField;

    fn try_from(stored: StoredCareer) -> Result<Self, InvalidField> {
        let career = Career::of(stored.club, &stored.matches);
        if career.matches != stored.matches {
            return Err("matches");
        }
        Ok(Self { id: stored.id, career, is_new: stored.new })
    }
}

impl From<OtherCareer> for StoredCareer {
    fn from(OtherCareer { id, career, is_new }: OtherCareer) -> Self {
        Self { id, new: is_new, club: career.club, matches: career.matches }
    }
}
