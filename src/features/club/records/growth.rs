//! What a club's seasons have made of it: its players' levels and careers, its recruits, its records.
//!
//! Only earlier seasons' earnings are stored. This season's are worked out from its matches, and the
//! points to spend are all that was earned less what training has used, so nothing is earned twice.

use std::collections::BTreeMap;
use std::fmt;
use std::str::FromStr;

use enum_map::{Enum, EnumMap};

use super::card_of;
use crate::rules::club::{Earnings, Entrant, Footballer, League, PLACES, Training};
use crate::rules::player::CareerFigure;
use crate::storage::{Id, IdError};

/// Those who have no card. One more takes the place of the weakest.
pub const RECRUITS_KEPT: usize = 5;

#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub enum MemberKey {
    /// The reserve of a place, or the one on the bench, whose place is [`PLACES`].
    Reserve(usize),
    /// A recruit, or every version of a card.
    Player(Id),
}

impl fmt::Display for MemberKey {
    fn fmt(&self, formatter: &mut fmt::Formatter) -> fmt::Result {
        match self {
            Self::Reserve(place) => write!(formatter, "{place}"),
            Self::Player(id) => write!(formatter, "{id}"),
        }
    }
}

impl FromStr for MemberKey {
    type Err = IdError;

    fn from_str(text: &str) -> Result<Self, IdError> {
        let place = text.parse().ok().filter(|place| text.len() == 1 && *place <= PLACES);
        place.map_or_else(|| text.parse().map(Self::Player), |place| Ok(Self::Reserve(place)))
    }
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Member {
    pub training: Training,
    pub earned: Earnings,
}

impl Member {
    pub fn at_level(level: u16) -> Self {
        Self { training: Training::from_level(level), earned: Earnings::default() }
    }
}

/// What a club keeps its best season for.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Enum)]
pub enum Feat {
    Points,
    Goals,
    /// The widest win.
    Margin,
}

pub fn feats_of(league: &League) -> EnumMap<Feat, u16> {
    let standing = league.own_standing();
    let own = league.results().iter().filter(|([home, _], _)| *home == Entrant::OWN);
    let margin = own.map(|(_, [ours, theirs])| ours.saturating_sub(*theirs)).max();
    EnumMap::from_array([standing.points(), standing.scored, margin.unwrap_or(0)])
}

#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct Growth {
    /// The first season whose rivals grow. `None` is a club of version 2 that is not migrated yet.
    pub since: Option<usize>,
    pub members: BTreeMap<MemberKey, Member>,
    /// As they were signed. A recruit's `card` is the id that their card has, or would have.
    pub recruits: Vec<Footballer>,
    /// The clubs that have won the division ahead of this one, and the last season that each did.
    pub champions: BTreeMap<Entrant, usize>,
    pub bests: EnumMap<Feat, u16>,
}

impl Growth {
    /// Takes in what was trained and signed on a phone where the same career is no further on.
    /// Of two trainings the longer stands, since both spent the same points. `is_recent` tells a
    /// recruit who is new here from one who has left a full club.
    pub fn take_in(&mut self, other: &Self, is_recent: impl Fn(Id) -> bool) {
        let mut left = Vec::new();
        for theirs in &other.recruits {
            match card_of(theirs).filter(|id| !self.members.contains_key(&MemberKey::Player(*id))) {
                Some(id) if is_recent(id) || self.recruits.len() < RECRUITS_KEPT => {
                    self.recruits.push(theirs.clone());
                }
                id => left.extend(id.map(MemberKey::Player)),
            }
        }
        if self.recruits.len() > RECRUITS_KEPT {
            self.recruits.retain(|recruit| !other.has_released(recruit));
        }
        self.recruits.sort_by_key(|recruit| recruit.card);
        for (key, theirs) in other.members.iter().filter(|(key, _)| !left.contains(key)) {
            let ours = self.members.entry(*key).or_insert(*theirs);
            ours.training = ours.training.max(theirs.training);
            if theirs.earned.figures[CareerFigure::Matches]
                > ours.earned.figures[CareerFigure::Matches]
            {
                ours.earned = theirs.earned;
            }
        }
    }

    fn has_released(&self, recruit: &Footballer) -> bool {
        card_of(recruit).is_some_and(|id| self.members.contains_key(&MemberKey::Player(id)))
            && self.recruits.iter().all(|each| each.card != recruit.card)
    }
}
