//! What a club has gained over its seasons: levels, careers, recruits and best results.
//!
//! Only earlier seasons' earnings are stored. This season's are computed from its matches. Points
//! to spend are the points earned minus the points spent, so nothing is earned twice.

use std::collections::BTreeMap;
use std::fmt;
use std::str::FromStr;

use enum_map::{Enum, EnumMap};
use serde::{Deserialize, Serialize};
use serde_with::{DeserializeFromStr, Seq, SerializeDisplay, TryFromInto, serde_as};

use super::stored_players::{StoredMember, StoredRecruit};
use super::{are_of_one_offer, card_of};
use crate::rules::club::{
    Earnings, Entrant, Footballer, League, RESERVES, Recruit, Talent, Training,
};
use crate::rules::player::CareerFigure;
use crate::storage::{AsList, Id, IdError};

#[derive(
    Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash, DeserializeFromStr, SerializeDisplay,
)]
pub enum MemberKey {
    /// One of the club's six reserves, counted from 0.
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
        let place = text.parse().ok().filter(|place| text.len() == 1 && *place < RESERVES);
        place.map_or_else(|| text.parse().map(Self::Player), |place| Ok(Self::Reserve(place)))
    }
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Deserialize, Serialize)]
#[serde(try_from = "StoredMember", into = "StoredMember")]
pub struct Member {
    pub training: Training,
    pub earned: Earnings,
    /// How fast the member grows. Only a recruit can differ from the default.
    pub talent: Talent,
}

impl Member {
    pub fn at_level(level: u16) -> Self {
        Self {
            training: Training::from_level(level),
            earned: Earnings::default(),
            talent: Talent::default(),
        }
    }
}

/// A figure for which the club keeps its best season's value.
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

#[serde_as]
#[derive(Clone, Debug, Default, PartialEq, Eq, Deserialize, Serialize)]
pub struct Growth {
    /// The first season whose rivals grow.
    pub since: usize,
    pub members: BTreeMap<MemberKey, Member>,
    /// The recruits as signed. A recruit's `card` is the id that their card has, or would have.
    #[serde_as(as = "Vec<TryFromInto<StoredRecruit>>")]
    pub recruits: Vec<Footballer>,
    /// Last season's offer, if the new season began before a recruit was signed.
    #[serde_as(as = "Vec<TryFromInto<StoredRecruit>>")]
    #[serde(default, skip_serializing_if = "Vec::is_empty")]
    pub offer: Vec<Recruit>,
    /// Each rival that has won the club's division, with the last season in which it did.
    #[serde_as(as = "Seq<(_, _)>")]
    pub champions: BTreeMap<Entrant, usize>,
    #[serde_as(as = "AsList")]
    pub bests: EnumMap<Feat, u16>,
}

impl Growth {
    /// An empty growth, whose rivals grow from `season` on.
    pub fn since(season: usize) -> Self {
        Self { since: season, ..Self::default() }
    }

    /// Merges in the training and the recruits from another copy of the same career. A member keeps
    /// the further of two trainings, since both spent the same points.
    pub fn merge(&mut self, other: &Self) {
        for (key, theirs) in &other.members {
            let ours = self.members.entry(*key).or_insert(*theirs);
            ours.training = ours.training.max(theirs.training);
            if theirs.earned.figures[CareerFigure::Matches]
                > ours.earned.figures[CareerFigure::Matches]
            {
                ours.earned = theirs.earned;
            }
        }
        for recruit in &other.recruits {
            self.add_recruit(recruit, other.talent_of(recruit));
        }
    }

    /// Adds a diverged career's recruits, but only from offers that this career also signed from.
    pub fn share_recruits(&mut self, other: &Self) {
        for recruit in &other.recruits {
            if card_of(recruit).is_some_and(|id| self.signed_from(id).is_some()) {
                self.add_recruit(recruit, other.talent_of(recruit));
            }
        }
    }

    /// A recruit who is in the club already is left unchanged.
    pub fn add_recruit(&mut self, recruit: &Footballer, talent: Talent) {
        let Some(id) = card_of(recruit) else { return };
        if let Err(place) = self.recruits.binary_search_by_key(&recruit.card, |each| each.card) {
            self.recruits.insert(place, recruit.clone());
        }
        let newcomer = Member { talent, ..Member::at_level(recruit.build.draw().total()) };
        self.members.entry(MemberKey::Player(id)).or_insert(newcomer);
    }

    pub fn talent_of(&self, recruit: &Footballer) -> Talent {
        let member = card_of(recruit).and_then(|id| self.members.get(&MemberKey::Player(id)));
        member.map(|member| member.talent).unwrap_or_default()
    }

    /// The recruit signed from an offer. `id` is the id of the offer or of any recruit in it.
    pub fn signed_from(&self, id: Id) -> Option<&Footballer> {
        let is_from_it = |signed: Id| are_of_one_offer(signed, id);
        self.recruits.iter().find(|recruit| card_of(recruit).is_some_and(is_from_it))
    }
}
