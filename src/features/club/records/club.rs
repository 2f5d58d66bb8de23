//! A club. Its matches are separate records, whose ids are derived from the season's id.

use std::collections::HashSet;

use enum_map::{Enum, EnumMap};
use serde::{Deserialize, Serialize};
use serde_with::serde_as;
use strum::{EnumIter, IntoEnumIterator};

use super::{Drills, Growth, SavedMatch};
use crate::features::club::link::SharedTeam;
use crate::features::club::migrate;
use crate::features::player::records::SavedPlayer;
use crate::rules::club::{
    Badge, CLUBS, Division, Era, Finish, Footballer, Formation, League, PLACES, Plan, Pyramid,
    ROUNDS, Rival, Tactics, Team,
};
use crate::rules::colour::Colour;
use crate::rules::name::Name;
use crate::storage::{
    AsList, CRC_32, Id, InvalidField, Now, Record, Setting, Upgrade, is_default, json,
};

/// The club at `#/club`.
pub const CURRENT_CLUB: Setting<Option<Id>> = Setting::optional("club");

/// What the manager decides. Two copies of a club are merged one decision at a time.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Enum, EnumIter)]
pub enum Decision {
    Name,
    Colours,
    Formation,
    Plan,
    LineUp,
}

#[derive(Clone, Debug, PartialEq, Eq, Deserialize, Serialize)]
#[serde(try_from = "StoredClub", into = "StoredClub")]
pub struct SavedClub {
    pub id: Id,
    pub badge: Badge,
    pub tactics: Tactics,
    /// The player picked for each place. A place is open if its player is gone. A picked reserve
    /// keeps a place only until a card or a recruit is free to take it.
    pub picks: [Option<Id>; PLACES],
    /// Benched players. They are never picked automatically to fill an empty place.
    pub benched: Vec<Id>,
    /// When the manager last made each decision, in seconds.
    pub decided: EnumMap<Decision, u32>,
    pub drills: Drills,
    /// The id of the season under way, which is also its seed.
    pub season: Id,
    pub pyramid: Pyramid,
    /// How each earlier season ended, from the first.
    pub finishes: Vec<Finish>,
    pub growth: Growth,
    /// When the club was deleted, in seconds. It can be restored for thirty days.
    pub removed: Option<u32>,
}

/// The league match that a club plays next, or has begun.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct NextMatch {
    /// The club at kick-off, which may be in the next season. Its `growth` is not updated.
    pub club: SavedClub,
    /// The round's index, from 0.
    pub round: usize,
    pub id: Id,
    /// The rival's team, with its usual plan.
    pub opponent: Team,
    pub rival: &'static Rival,
}

impl SavedClub {
    pub fn new(id: Id, badge: Badge, saved: u32) -> Self {
        Self {
            id,
            badge,
            tactics: Tactics::default(),
            picks: [None; PLACES],
            benched: Vec::new(),
            decided: EnumMap::from_fn(|_| saved),
            drills: Drills::default(),
            season: id,
            pyramid: Pyramid::first(id.bits()),
            finishes: Vec::new(),
            growth: Growth::since(1),
            removed: None,
        }
    }

    /// The current season's number, from 1.
    pub fn season_number(&self) -> usize {
        self.finishes.len() + 1
    }

    pub fn era(&self) -> Era {
        let season = self.season_number();
        if season >= self.growth.since { Era::Season(season) } else { Era::Version2 }
    }

    /// The team for a link made `now`. The link is never dated before the club's last decision.
    pub fn shared_team(&self, squad: &[SavedPlayer], now: Now) -> SharedTeam {
        let dated = self.last_decided().max(now.seconds);
        SharedTeam { club: self.id, team: self.team(squad), dated }
    }

    pub fn last_decided(&self) -> u32 {
        self.decided.values().copied().fold(0, u32::max)
    }

    /// The ids of the season's matches. They are fixed in advance, so no match can be redrawn.
    pub fn match_ids(&self) -> impl Iterator<Item = Id> + use<> {
        let season = self.season;
        (0..).take(ROUNDS).map(move |round| season.derived(round))
    }

    pub fn league(&self, played: &[SavedMatch]) -> League {
        League::new(
            self.pyramid,
            self.era(),
            self.season.bits(),
            played.iter().map(|saved| &saved.replay.game),
        )
    }

    pub fn next_match(&self, played: &[SavedMatch]) -> Option<NextMatch> {
        let (club, round) = match played.len() {
            ROUNDS => (self.in_next_season(&self.league(played))?, 0),
            round => (self.clone(), round),
        };
        let [[_, rival], ..] = club.pyramid.fixtures(round);
        let rival = rival.rival()?;
        let opponent = rival.team(club.pyramid.division(), club.era());
        Some(NextMatch { id: club.match_ids().nth(round)?, club, round, opponent, rival })
    }

    /// The club in its next season. Two phones with the same new pyramid get the same season id.
    fn in_next_season(&self, league: &League) -> Option<Self> {
        let mut next = self.clone();
        let pyramid = league.next_pyramid();
        next.finishes.push(league.finish()?);
        let salt = CRC_32.checksum(json::to_string(&pyramid.clubs()).as_bytes());
        Some(Self { season: self.season.derived(salt), pyramid, ..next })
    }

    /// Copies each decision that was made later in `other`, another copy of this club.
    pub fn merge_decisions(&mut self, other: &Self) {
        for decision in Decision::iter() {
            if other.decided[decision] > self.decided[decision] {
                self.copy(decision, other);
                self.decided[decision] = other.decided[decision];
            }
        }
        if other.drills.decided > self.drills.decided {
            self.drills = other.drills.clone();
        }
    }

    /// Dates each decision that has changed since `before`.
    pub fn date_changes(&mut self, before: &Self, seconds: u32) {
        for decision in Decision::iter() {
            let mut changed = before.clone();
            changed.copy(decision, self);
            if changed != *before {
                self.decided[decision] = seconds.max(before.last_decided().saturating_add(1));
            }
        }
    }

    fn copy(&mut self, decision: Decision, Self { badge, tactics, picks, benched, .. }: &Self) {
        match decision {
            Decision::Name => self.badge.name = badge.name.clone(),
            Decision::Colours => (self.badge.shirt, self.badge.trim) = (badge.shirt, badge.trim),
            Decision::Formation => self.tactics.formation = tactics.formation,
            Decision::Plan => self.tactics.plan = tactics.plan,
            Decision::LineUp => (self.picks, self.benched) = (*picks, benched.clone()),
        }
    }

    /// This club, with the league progress and the growth of `other`.
    pub fn with_seasons_of(&self, other: &Self) -> Self {
        Self {
            season: other.season,
            pyramid: other.pyramid,
            finishes: other.finishes.clone(),
            growth: other.growth.clone(),
            ..self.clone()
        }
    }
}

/// The card, recruit or reserve that a footballer is a copy of.
pub fn card_of(player: &Footballer) -> Option<Id> {
    player.card.map(Id::from_bits)
}

impl Record for SavedClub {
    const KIND: &'static str = "club";
    const UPGRADE: Option<Upgrade> = Some(migrate::upgrade_club);
    type Key = Id;

    fn key(&self) -> Id {
        self.id
    }
}

#[serde_as]
#[derive(Deserialize, Serialize)]
struct StoredClub {
    #[serde(skip_serializing)]
    id: Id,
    name: Name,
    shirt: Colour,
    trim: Colour,
    formation: Formation,
    plan: Plan,
    picks: Vec<Option<Id>>,
    /// When the last decision was made.
    saved: u32,
    season: Id,
    pyramid: Vec<usize>,
    /// A division and a rank for each earlier season.
    finishes: Vec<(usize, usize)>,
    /// The date of each decision. Left out if every date equals `saved`.
    #[serde_as(as = "Option<AsList>")]
    #[serde(skip_serializing_if = "Option::is_none")]
    decided: Option<EnumMap<Decision, u32>>,
    #[serde(default, skip_serializing_if = "Vec::is_empty")]
    benched: Vec<Id>,
    #[serde(default, skip_serializing_if = "is_default")]
    drills: Drills,
    growth: Growth,
    #[serde(skip_serializing_if = "Option::is_none")]
    removed: Option<u32>,
}

impl TryFrom<StoredClub> for SavedClub {
    type Error = InvalidField;

    fn try_from(stored: StoredClub) -> Result<Self, InvalidField> {
        let mut picked = HashSet::new();
        if !stored.picks.iter().flatten().all(|id| picked.insert(*id)) {
            return Err("picks");
        }
        let mut finishes = Vec::new();
        for (division, rank) in stored.finishes {
            match Division::new(division) {
                Some(division) if (1..=CLUBS).contains(&rank) => {
                    finishes.push(Finish { division, rank });
                }
                _ => return Err("finishes"),
            }
        }
        Ok(Self {
            id: stored.id,
            badge: Badge { name: stored.name, shirt: stored.shirt, trim: stored.trim },
            tactics: Tactics { formation: stored.formation, plan: stored.plan },
            picks: stored.picks.try_into().or(Err("picks"))?,
            benched: stored.benched,
            decided: stored.decided.unwrap_or_else(|| EnumMap::from_fn(|_| stored.saved)),
            drills: stored.drills,
            season: stored.season,
            pyramid: stored.pyramid.try_into().ok().and_then(Pyramid::new).ok_or("pyramid")?,
            finishes,
            growth: stored.growth,
            removed: stored.removed,
        })
    }
}

impl From<SavedClub> for StoredClub {
    fn from(club: SavedClub) -> Self {
        let saved = club.last_decided();
        let has_several_dates = club.decided.values().any(|date| *date != saved);
        Self {
            id: club.id,
            name: club.badge.name,
            shirt: club.badge.shirt,
            trim: club.badge.trim,
            formation: club.tactics.formation,
            plan: club.tactics.plan,
            picks: club.picks.to_vec(),
            saved,
            season: club.season,
            pyramid: club.pyramid.clubs().to_vec(),
            finishes: club
                .finishes
                .iter()
                .map(|finish| (finish.division.number(), finish.rank))
                .collect(),
            decided: has_several_dates.then_some(club.decided),
            benched: club.benched,
            drills: club.drills,
            growth: club.growth,
            removed: club.removed,
        }
    }
}
