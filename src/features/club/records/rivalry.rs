//! One club's record against a friend's club: the score of each match.

use std::fmt;
use std::str::FromStr;

use serde::{Deserialize, Serialize};
use serde_with::{DeserializeFromStr, SerializeDisplay};

use crate::features::club::link::SharedTeam;
use crate::rules::club::{Entrant, FULL_TIME, Standing};
use crate::rules::sort::sort_by_key;
use crate::storage::{Id, IdError, InvalidField, Record};

#[derive(Clone, Debug, PartialEq, Eq, Deserialize, Serialize)]
pub struct Rivalry {
    #[serde(skip_serializing)]
    pub id: RivalryKey,
    /// The friend's newest known team, for a rematch.
    #[serde(rename = "team")]
    pub friend: SharedTeam,
    /// The scores, sorted by match id.
    pub matches: Vec<FriendlyScore>,
}

impl Record for Rivalry {
    const KIND: &'static str = "rivalry";
    type Key = RivalryKey;

    fn key(&self) -> RivalryKey {
        RivalryKey { friend: self.friend.club, club: self.id.club }
    }
}

impl Rivalry {
    pub fn new(club: Id, friend: SharedTeam, matches: Vec<FriendlyScore>) -> Self {
        Self { id: RivalryKey { friend: friend.club, club }, friend, matches }
    }

    pub fn standing(&self) -> Standing {
        Standing::of(Entrant::OWN, self.matches.iter().map(|score| score.goals))
    }

    /// Adds the missing matches, and takes the newer team. Existing scores are never replaced.
    pub fn merge(&mut self, other: &Self) {
        if other.friend.dated > self.friend.dated {
            self.friend = other.friend.clone();
        }
        self.matches.extend(&other.matches);
        sort_by_key(&mut self.matches, |score| score.id);
        self.matches.dedup_by_key(|score| score.id);
    }
}

/// Stored as `<friend>@<club>`.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, DeserializeFromStr)]
pub struct RivalryKey {
    pub friend: Id,
    pub club: Id,
}

impl fmt::Display for RivalryKey {
    fn fmt(&self, formatter: &mut fmt::Formatter) -> fmt::Result {
        write!(formatter, "{}@{}", self.friend, self.club)
    }
}

impl FromStr for RivalryKey {
    type Err = IdError;

    fn from_str(text: &str) -> Result<Self, IdError> {
        let (friend, club) = text.split_once('@').ok_or(IdError)?;
        Ok(Self { friend: friend.parse()?, club: club.parse()? })
    }
}

/// Stored as `<id> <our goals> <their goals>`.
#[derive(Clone, Copy, Debug, PartialEq, Eq, DeserializeFromStr, SerializeDisplay)]
pub struct FriendlyScore {
    /// The match's id, which stops it from counting twice.
    pub id: Id,
    pub goals: [u16; 2],
}

impl fmt::Display for FriendlyScore {
    fn fmt(&self, formatter: &mut fmt::Formatter) -> fmt::Result {
        write!(formatter, "{} {} {}", self.id, self.goals[0], self.goals[1])
    }
}

impl FromStr for FriendlyScore {
    type Err = InvalidField;

    fn from_str(text: &str) -> Result<Self, InvalidField> {
        let [id, ours, theirs] = text.split(' ').collect::<Vec<_>>()[..] else {
            return Err("matches");
        };
        let goals =
            |text: &str| text.parse().ok().filter(|goals| *goals <= FULL_TIME).ok_or("goals");
        Ok(Self { id: id.parse().or(Err("id"))?, goals: [goals(ours)?, goals(theirs)?] })
    }
}
