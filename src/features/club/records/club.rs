//! A club. Its season's matches are records of their own, whose ids follow from the season's.

use enum_map::{Enum, EnumMap};
use serde::{Deserialize, Serialize};
use serde_json::Value;
use strum::{EnumIter, IntoEnumIterator};

use super::growth_json::GrowthJson;
use super::merge::{merge_club, prepare_clubs};
use super::{Growth, Member, MemberKey, SavedMatch};
use crate::features::club::commands::delete_club_for_good;
use crate::features::club::link::SharedTeam;
use crate::features::player::records::{SavedPlayer, days_left};
use crate::rules::club::{
    Badge, CLUBS, Division, Era, Finish, Footballer, League, PLACES, Pyramid, ROUNDS, Rival,
    Tactics, Team,
};
use crate::rules::colour::Colour;
use crate::storage::{
    CRC_32, Id, Import, Now, Record, RecordError, Setting, Store, bad, deserialize, json, parse,
    parse_ids,
};

/// The club at `#/club`.
pub const CURRENT_CLUB: Setting<Option<Id>> = Setting::optional("club").since(2);

/// Far from the ids of a season's matches.
const RECRUIT_SALT: u32 = 1 << 24;

/// What the manager decides. Two copies of a club merge one of these at a time.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Enum, EnumIter)]
pub enum Decision {
    Name,
    Colours,
    Formation,
    Plan,
    LineUp,
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct SavedClub {
    pub id: Id,
    pub badge: Badge,
    pub tactics: Tactics,
    /// The players that the manager has picked. A place is open if its player is gone.
    pub picks: [Option<Id>; PLACES],
    /// Those who take no open place, even if a reserve must.
    pub benched: Vec<Id>,
    /// When the manager last changed each of those, in seconds.
    pub decided: EnumMap<Decision, u32>,
    /// The id of the season under way, which is also its seed.
    pub season: Id,
    pub pyramid: Pyramid,
    /// How each earlier season ended, from the first.
    pub finishes: Vec<Finish>,
    pub growth: Growth,
    /// When it was deleted, in seconds. It can be brought back for thirty days.
    pub removed: Option<u32>,
}

/// The league match that a club plays next, or has begun.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct NextMatch {
    /// As it will be by then, but for its growth: after a season's last match, that is in the next season.
    pub club: SavedClub,
    /// From 0.
    pub round: usize,
    pub id: Id,
    /// With the plan that it is known for.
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
            season: id,
            pyramid: Pyramid::first(id.bits()),
            finishes: Vec::new(),
            growth: Growth { since: Some(1), ..Growth::default() },
            removed: None,
        }
    }

    /// From 1.
    pub fn season_number(&self) -> usize {
        self.finishes.len() + 1
    }

    pub fn era(&self) -> Era {
        let season = self.season_number();
        if self.growth.since.is_some_and(|since| season >= since) {
            Era::Season(season)
        } else {
            Era::Version2
        }
    }

    /// A club of version 2 played each card at its total, so the cards in `squad` keep that level.
    pub fn migrated<'a>(mut self, squad: impl IntoIterator<Item = &'a SavedPlayer>) -> Self {
        if self.growth.since.is_none() {
            self.growth.since = Some(self.season_number() + 1);
            let mut squad: Vec<_> = squad.into_iter().collect();
            // Of a player who is kept twice, the version that plays comes last.
            squad.sort_by_key(|saved| {
                (self.picks.contains(&Some(saved.id)), saved.twin_of.is_none())
            });
            for saved in squad {
                let member = Member::at_level(saved.player.build.draw().total());
                self.growth.members.insert(MemberKey::Player(saved.original()), member);
            }
        }
        self
    }

    /// The id of whoever is signed once this season is over. A season has only that one to give.
    pub fn recruit_id(&self) -> Id {
        self.season.derived(RECRUIT_SALT)
    }

    /// The team as a link made `now` carries it. A change is never dated before the one it follows.
    pub fn shared_team(
        &self,
        squad: &[SavedPlayer],
        opponents: &[Footballer],
        now: Now,
    ) -> SharedTeam {
        let dated = self.last_decided().max(now.seconds);
        SharedTeam { club: self.id, team: self.team(squad, opponents), dated }
    }

    pub fn last_decided(&self) -> u32 {
        self.decided.values().copied().fold(0, u32::max)
    }

    /// They are fixed from the season's start, so that no match can be dealt again.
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

    /// Two phones whose seasons ended alike go on to the same one.
    fn in_next_season(&self, league: &League) -> Option<Self> {
        let (mut next, pyramid) = (self.clone(), league.next_pyramid());
        next.finishes.push(league.finish()?);
        let salt = CRC_32.checksum(json::to_string(&pyramid.clubs()).as_bytes());
        Some(Self { season: self.season.derived(salt), pyramid, ..next })
    }

    /// Takes from the same club on another phone each decision that was made later there.
    pub fn merge_decisions(&mut self, other: &Self) {
        for decision in Decision::iter() {
            if other.decided[decision] > self.decided[decision] {
                self.copy(decision, other);
                self.decided[decision] = other.decided[decision];
            }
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

    /// This club, at the point in the league where `other` is.
    pub fn with_seasons_of(&self, other: &Self) -> Self {
        Self {
            season: other.season,
            pyramid: other.pyramid,
            finishes: other.finishes.clone(),
            growth: other.growth.clone(),
            ..self.clone()
        }
    }

    /// `None` if they were all made at once, which is all that version 2 can say.
    fn dates(&self) -> Option<[u32; 5]> {
        Some(self.decided.into_array()).filter(|dates| *dates != [self.last_decided(); 5])
    }
}

/// The saved player that a footballer is a copy of.
pub fn card_of(player: &Footballer) -> Option<Id> {
    player.card.map(Id::from_bits)
}

#[derive(Deserialize, Serialize)]
pub struct ClubJson {
    name: String,
    shirt: String,
    trim: String,
    formation: String,
    plan: String,
    picks: Vec<Option<String>>,
    saved: u32,
    season: String,
    pyramid: Vec<usize>,
    /// Each is a division and a rank.
    finishes: Vec<[usize; 2]>,
    #[serde(skip_serializing_if = "Option::is_none")]
    decided: Option<[u32; 5]>,
    #[serde(default, skip_serializing_if = "Vec::is_empty")]
    benched: Vec<String>,
    #[serde(skip_serializing_if = "Option::is_none")]
    growth: Option<GrowthJson>,
    #[serde(skip_serializing_if = "Option::is_none")]
    removed: Option<u32>,
}

impl Record for SavedClub {
    const KIND: &'static str = "club";
    type Key = Id;
    type Json = ClubJson;

    fn key(&self) -> Id {
        self.id
    }

    fn version(&self) -> u32 {
        let is_plain = self.dates().is_none() && self.benched.is_empty() && self.removed.is_none();
        if is_plain && self.growth.since.is_none() { 2 } else { 3 }
    }

    fn read(id: Id, json: &Value) -> Result<Self, RecordError> {
        let fields: ClubJson = deserialize(json)?;
        let colour = |text, field| Colour::parse(text).ok_or_else(|| bad(field));
        let picks = parse_ids(&fields.picks, "picks")?;
        let is_doubled = |id: &Id| picks.iter().filter(|pick| **pick == Some(*id)).count() > 1;
        if picks.iter().flatten().any(is_doubled) {
            return Err(bad("picks"));
        }
        let finish = |&[division, rank]: &[usize; 2]| {
            let division = Division::new(division).filter(|_| (1..=CLUBS).contains(&rank));
            Ok(Finish { division: division.ok_or_else(|| bad("finishes"))?, rank })
        };
        let pyramid = fields.pyramid.try_into().ok().and_then(Pyramid::new);
        Ok(Self {
            id,
            badge: Badge {
                name: parse(&fields.name, "name")?,
                shirt: colour(&fields.shirt, "shirt")?,
                trim: colour(&fields.trim, "trim")?,
            },
            tactics: Tactics {
                formation: parse(&fields.formation, "formation")?,
                plan: parse(&fields.plan, "plan")?,
            },
            picks: picks.try_into().map_err(|_| bad("picks"))?,
            benched: fields
                .benched
                .iter()
                .map(|id| parse(id, "benched"))
                .collect::<Result<_, _>>()?,
            decided: EnumMap::from_array(fields.decided.unwrap_or([fields.saved; 5])),
            season: parse(&fields.season, "season")?,
            pyramid: pyramid.ok_or_else(|| bad("pyramid"))?,
            finishes: fields.finishes.iter().map(finish).collect::<Result<_, _>>()?,
            growth: fields.growth.map(GrowthJson::check).transpose()?.unwrap_or_default(),
            removed: fields.removed,
        })
    }

    fn write(&self) -> Self::Json {
        let finishes = self.finishes.iter().map(|finish| [finish.division.number(), finish.rank]);
        ClubJson {
            name: self.badge.name.to_string(),
            shirt: self.badge.shirt.to_string(),
            trim: self.badge.trim.to_string(),
            formation: self.tactics.formation.into_str().to_owned(),
            plan: self.tactics.plan.into_str().to_owned(),
            picks: self.picks.iter().map(|pick| pick.map(|id| id.to_string())).collect(),
            saved: self.last_decided(),
            season: self.season.to_string(),
            pyramid: self.pyramid.clubs().to_vec(),
            finishes: finishes.collect(),
            decided: self.dates(),
            benched: self.benched.iter().map(Id::to_string).collect(),
            growth: GrowthJson::of(&self.growth),
            removed: self.removed,
        }
    }

    fn prepare_import(store: &Store, import: &mut Import) {
        prepare_clubs(store, import);
    }

    fn import(&self, store: &Store, import: &mut Import) {
        merge_club(store, import, self);
    }

    fn expire(&self, store: &Store, now: Now) {
        if self.removed.is_some_and(|removed| days_left(removed, now) == 0) {
            delete_club_for_good(store, self.id);
        }
    }
}
