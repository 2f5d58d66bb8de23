//! One club's record against a friend's: a short line for each match.

use std::collections::{BTreeMap, BTreeSet};
use std::fmt;
use std::str::FromStr;

use serde::{Deserialize, Serialize};
use serde_json::Value;

use super::merge::their_club_on_show;
use super::{ClubQueries, SavedClub, SavedMatch};
use crate::features::club::link::SharedTeam;
use crate::rules::club::{Entrant, FULL_TIME, Standing};
use crate::storage::{
    Counter, Id, IdError, Import, LinkError, Now, Record, RecordError, Records, Store, bad,
    deserialize,
};

/// Records that an import found new, or with more matches.
pub const RIVALRIES_MERGED: Counter = Counter(Rivalry::KIND);

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Rivalry {
    /// Whose record it is. Version 2 did not say: see [`assign_rivalries`].
    pub club: Option<Id>,
    /// Their newest team that is known, for a rematch.
    pub friend: SharedTeam,
    /// Our goals and theirs. The match's id is what stops it from counting twice.
    pub scores: BTreeMap<Id, [u16; 2]>,
}

impl Rivalry {
    pub fn standing(&self) -> Standing {
        Standing::of(Entrant::OWN, self.scores.values().copied())
    }

    /// Adds the matches that are missing, and a newer team. A score that is here stands.
    pub fn merge(&mut self, other: &Self) {
        if other.friend.dated > self.friend.dated {
            self.friend = other.friend.clone();
        }
        for (id, score) in &other.scores {
            self.scores.entry(*id).or_insert(*score);
        }
    }

    /// Adds this to the stored record of the same two clubs. False if that had it all.
    pub fn merge_into(&self, store: &Store) -> bool {
        let stored = store.get::<Self>(self.key());
        let mut merged = stored.clone().unwrap_or_else(|| self.clone());
        merged.merge(self);
        store.put(&merged);
        stored != Some(merged)
    }

    /// One record for each of the `clubs` that played. A match that is no longer kept goes to the
    /// club that was on show.
    fn by_club(&self, clubs: &[Id], shown: Option<Id>, matches: &[&SavedMatch]) -> Vec<Self> {
        let mut candidates = shown.iter().chain(clubs).copied();
        let likeliest = candidates.find(|club| *club != self.friend.club);
        let owner = |id: &Id| {
            let kept =
                matches.iter().find(|saved| saved.id() == *id).map(|saved| saved.replay.home);
            self.club.or(kept.filter(|club| *club != self.friend.club)).or(likeliest)
        };
        let owners: BTreeSet<_> = self.scores.keys().map(owner).collect();
        let share = |club| {
            let mut share = Self { club, ..self.clone() };
            share.scores.retain(|id, _| owner(id) == club);
            share
        };
        owners.into_iter().map(share).collect()
    }
}

/// Gives the records of version 2, which all of a phone's clubs shared, to the clubs that played them.
pub fn assign_rivalries(store: &Store) {
    for shared in store.table::<Rivalry>().iter().filter(|rivalry| rivalry.club.is_none()) {
        let (matches, shown) = (store.table::<SavedMatch>(), store.club().map(|club| club.id));
        store.remove::<Rivalry>(shared.key());
        for share in
            shared.by_club(&store.keys::<SavedClub>(), shown, &matches.iter().collect::<Vec<_>>())
        {
            share.merge_into(store);
        }
    }
}

/// Written `<friend>@<club>`.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub struct RivalryKey {
    pub friend: Id,
    pub club: Option<Id>,
}

impl fmt::Display for RivalryKey {
    fn fmt(&self, formatter: &mut fmt::Formatter) -> fmt::Result {
        write!(formatter, "{}", self.friend)?;
        self.club.map_or(Ok(()), |club| write!(formatter, "@{club}"))
    }
}

impl FromStr for RivalryKey {
    type Err = IdError;

    fn from_str(text: &str) -> Result<Self, IdError> {
        match text.split_once('@') {
            Some((friend, club)) => Ok(Self { friend: friend.parse()?, club: Some(club.parse()?) }),
            None => Ok(Self { friend: text.parse()?, club: None }),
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
    type Key = RivalryKey;
    type Json = RivalryJson;

    fn key(&self) -> RivalryKey {
        RivalryKey { friend: self.friend.club, club: self.club }
    }

    fn version(&self) -> u32 {
        if self.club.is_some() { 3 } else { self.friend.version() }
    }

    fn read(key: RivalryKey, json: &Value) -> Result<Self, RecordError> {
        let fields: RivalryJson = deserialize(json)?;
        let friend = match SharedTeam::read(&fields.team) {
            Ok(friend) if friend.club == key.friend => friend,
            Err(LinkError::UnknownVersion) => return Err(RecordError::Newer),
            _ => return Err(bad("team")),
        };
        let mut scores = BTreeMap::new();
        for line in &fields.matches {
            let (id, score) = read_line(line).ok_or_else(|| bad("matches"))?;
            scores.insert(id, score);
        }
        Ok(Self { club: key.club, friend, scores })
    }

    fn write(&self) -> Self::Json {
        let Self { friend, scores, .. } = self;
        let lines = scores.iter().map(|(id, [ours, theirs])| format!("{id} {ours} {theirs}"));
        RivalryJson { team: friend.code(), matches: lines.collect() }
    }

    fn import(&self, store: &Store, import: &mut Import) {
        let clubs: Vec<_> = import.theirs::<SavedClub>().map(|club| club.id).collect();
        let matches: Vec<_> = import.theirs().collect();
        // A match of version 2 that a club here has been given stays that club's.
        let (mut theirs, ours) = (self.clone(), store.table::<Self>());
        for held in
            ours.iter().filter(|held| self.club.is_none() && held.friend.club == self.friend.club)
        {
            theirs.scores.retain(|id, _| !held.scores.contains_key(id));
        }
        for share in theirs.by_club(&clubs, their_club_on_show(import), &matches) {
            import.report.add(RIVALRIES_MERGED, share.merge_into(store).into());
        }
    }

    fn recover(mut self, lost: Self, store: &Store, _: Now) {
        self.merge(&lost);
        store.put(&self);
    }
}
