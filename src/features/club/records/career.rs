//! A club's league seasons. Played on two phones, they can go two ways, and then both are kept.

use serde::{Deserialize, Serialize};
use serde_json::Value;

use super::merge::merge_career;
use super::{ClubJson, MatchJson, SavedClub, SavedMatch};
use crate::features::club::commands::write_card_careers;
use crate::rules::club::Finish;
use crate::storage::{
    Envelope, Id, Import, Record, RecordError, Records, Store, bad, deserialize, envelope,
    read_record,
};

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Career {
    pub club: SavedClub,
    /// Its league matches, as far as they are kept.
    pub matches: Vec<SavedMatch>,
}

impl Career {
    pub fn of<'a>(club: SavedClub, matches: impl IntoIterator<Item = &'a SavedMatch>) -> Self {
        let is_its =
            |saved: &&SavedMatch| saved.replay.home == club.id && saved.replay.away.is_none();
        Self { matches: matches.into_iter().filter(is_its).cloned().collect(), club }
    }

    /// The one that is being played on.
    pub fn current(records: &impl Records, club: Id) -> Option<Self> {
        Some(Self::of(records.get(club)?, records.table::<SavedMatch>().iter()))
    }

    fn find(&self, id: Id) -> Option<&SavedMatch> {
        self.matches.iter().find(|saved| saved.id() == id)
    }

    /// The matches of the season under way that are over.
    pub fn played(&self) -> Vec<SavedMatch> {
        self.club
            .match_ids()
            .map_while(|id| self.find(id).filter(|saved| saved.is_over()).cloned())
            .collect()
    }

    /// How each season ended, including one that has only just.
    pub fn finishes(&self) -> Vec<Finish> {
        let last = self.club.league(&self.played()).finish();
        self.club.finishes.iter().copied().chain(last).collect()
    }

    /// Whether `later` holds all that was played here. `None` if nothing says otherwise, but it no
    /// longer has the matches that would tell.
    pub fn leads_to(&self, later: &Self) -> Option<bool> {
        let is_same_season = later.club.finishes.len() == self.club.finishes.len();
        if later.club.finishes.len() < self.club.finishes.len()
            || !later.finishes().starts_with(&self.finishes())
            || (is_same_season && later.club.season != self.club.season)
        {
            return Some(false);
        }
        let mut answer = Some(true);
        for ours in self.played() {
            match later.find(ours.id()) {
                Some(theirs)
                    if theirs.is_over()
                        && theirs.replay.game.events() == ours.replay.game.events() => {}
                None if !is_same_season => answer = None,
                _ => return Some(false),
            }
        }
        answer
    }
}

/// A career that is set aside, until the manager takes it up or deletes it.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct OtherCareer {
    pub id: Id,
    pub career: Career,
    /// The manager has not chosen yet.
    pub is_new: bool,
}

/// `C` and `M` are whole records, each with its own version.
#[derive(Deserialize, Serialize)]
pub struct CareerJson<C, M> {
    new: bool,
    club: C,
    matches: Vec<M>,
}

impl Record for OtherCareer {
    const KIND: &'static str = "career";
    type Key = Id;
    type Json = CareerJson<Envelope<ClubJson>, Envelope<MatchJson>>;

    fn key(&self) -> Id {
        self.id
    }

    fn version(&self) -> u32 {
        3
    }

    fn read(id: Id, json: &Value) -> Result<Self, RecordError> {
        let fields: CareerJson<Value, Value> = deserialize(json)?;
        let matches: Vec<SavedMatch> =
            fields.matches.iter().map(read_record).collect::<Result<_, _>>()?;
        let career = Career::of(read_record(&fields.club)?, &matches);
        if career.matches != matches {
            return Err(bad("matches"));
        }
        Ok(Self { id, career, is_new: fields.new })
    }

    fn write(&self) -> Self::Json {
        let Career { club, matches } = &self.career;
        CareerJson {
            new: self.is_new,
            club: envelope(club),
            matches: matches.iter().map(envelope).collect(),
        }
    }

    fn import(&self, store: &Store, import: &mut Import) {
        merge_career(store, import, &self.career);
        write_card_careers(store, self.career.club.id);
    }
}
