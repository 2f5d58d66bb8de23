//! A club. Its season's matches are records of their own, whose ids follow from the season's.

use serde::{Deserialize, Serialize};
use serde_json::Value;

use super::SavedMatch;
use crate::features::club::commands::has_idle_club;
use crate::features::player::records::SavedPlayer;
use crate::rules::club::{
    Badge, CLUBS, Character, Division, Finish, Footballer, League, PLACES, Pyramid, ROUNDS,
    Tactics, Team, fill_places, reserve,
};
use crate::rules::colour::Colour;
use crate::storage::{
    CRC_32, Counter, Id, Import, Record, RecordError, Records, Setting, StorageFull, Store, bad,
    deserialize, json, parse, parse_ids,
};

/// The club at `#/club`.
pub const CURRENT_CLUB: Setting<Option<Id>> = Setting::optional("club").since(2);

/// Clubs that an import found new, or further on.
pub const CLUBS_MERGED: Counter = Counter(SavedClub::KIND);

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct SavedClub {
    pub id: Id,
    pub badge: Badge,
    pub tactics: Tactics,
    /// The players that the manager has picked. A place is open if its player is gone.
    pub picks: [Option<Id>; PLACES],
    /// When the manager last changed any of those, in seconds.
    pub saved: u32,
    /// The id of the season under way, which is also its seed.
    pub season: Id,
    pub pyramid: Pyramid,
    /// All that is kept of the earlier seasons, from the first.
    pub finishes: Vec<Finish>,
}

/// The league match that a club plays next, or has begun.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct NextMatch {
    /// As it will be by then: after a season's last match, that is in the next season.
    pub club: SavedClub,
    /// From 0.
    pub round: usize,
    pub id: Id,
    pub opponent: Team,
    pub character: Character,
}

impl SavedClub {
    pub fn new(id: Id, badge: Badge, saved: u32) -> Self {
        Self {
            id,
            badge,
            tactics: Tactics::default(),
            picks: [None; PLACES],
            saved,
            season: id,
            pyramid: Pyramid::first(id.bits()),
            finishes: Vec::new(),
        }
    }

    /// From 1.
    pub fn season_number(&self) -> usize {
        self.finishes.len() + 1
    }

    /// Who plays: the picks, then the best of the others for each open place. `None` is a reserve.
    pub fn line_up<'a>(
        &self,
        squad: impl IntoIterator<Item = &'a SavedPlayer>,
    ) -> [Option<&'a SavedPlayer>; PLACES] {
        let mut squad: Vec<_> = squad.into_iter().collect();
        squad.sort_unstable_by_key(|saved| saved.id);
        let picked = self.picks.map(|id| squad.iter().find(|saved| Some(saved.id) == id).copied());
        let free = squad.iter().filter(|saved| !self.picks.contains(&Some(saved.id)));
        let free = free.map(|saved| (*saved, saved.player.build)).collect();
        fill_places(self.tactics.formation, picked, free)
    }

    pub fn team<'a>(&self, squad: impl IntoIterator<Item = &'a SavedPlayer>) -> Team {
        let line_up = self.line_up(squad);
        let players = std::array::from_fn(|place| match line_up[place] {
            Some(saved) => footballer(saved),
            None => reserve(self.tactics.formation, place),
        });
        Team { badge: self.badge.clone(), tactics: self.tactics, players }
    }

    /// They are fixed from the season's start, so that no match can be dealt again.
    pub fn match_ids(&self) -> impl Iterator<Item = Id> + use<> {
        let season = self.season;
        (0..).take(ROUNDS).map(move |round| season.derived(round))
    }

    pub fn league(&self, played: &[SavedMatch]) -> League {
        League::new(self.pyramid, self.season.bits(), played.iter().map(|saved| &saved.replay.game))
    }

    pub fn next_match(&self, played: &[SavedMatch]) -> Option<NextMatch> {
        let (club, round) = match played.len() {
            ROUNDS => (self.in_next_season(&self.league(played))?, 0),
            round => (self.clone(), round),
        };
        let [[_, rival], ..] = club.pyramid.fixtures(round);
        let rival = rival.rival()?;
        let (opponent, character) = (rival.team(club.pyramid.division()), rival.character);
        Some(NextMatch { id: club.match_ids().nth(round)?, club, round, opponent, character })
    }

    /// Two phones whose seasons ended alike go on to the same one.
    fn in_next_season(&self, league: &League) -> Option<Self> {
        let (mut next, pyramid) = (self.clone(), league.next_pyramid());
        next.finishes.push(league.finish()?);
        let salt = CRC_32.checksum(json::to_string(&pyramid.clubs()).as_bytes());
        Some(Self { season: self.season.derived(salt), pyramid, ..next })
    }

    /// Takes in the same club from another phone: the manager's later choices, and a later season.
    /// How a season ended here stands.
    pub fn merge(&mut self, other: &Self) {
        if other.saved > self.saved {
            (self.badge, self.saved) = (other.badge.clone(), other.saved);
            (self.tactics, self.picks) = (other.tactics, other.picks);
        }
        if other.finishes.len() > self.finishes.len() {
            self.finishes.extend(&other.finishes[self.finishes.len()..]);
            (self.season, self.pyramid) = (other.season, other.pyramid);
        }
    }
}

pub fn footballer(saved: &SavedPlayer) -> Footballer {
    Footballer::of(&saved.player, saved.id.bits())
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
}

impl Record for SavedClub {
    const KIND: &'static str = "club";
    type Key = Id;
    type Json = ClubJson;

    fn key(&self) -> Id {
        self.id
    }

    fn version(&self) -> u32 {
        2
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
            saved: fields.saved,
            season: parse(&fields.season, "season")?,
            pyramid: pyramid.ok_or_else(|| bad("pyramid"))?,
            finishes: fields.finishes.iter().map(finish).collect::<Result<_, _>>()?,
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
            saved: self.saved,
            season: self.season.to_string(),
            pyramid: self.pyramid.clubs().to_vec(),
            finishes: finishes.collect(),
        }
    }

    /// The file's club is the one to show, if this phone's has begun no league match.
    fn prepare_import(store: &Store, import: &mut Import) -> Result<(), StorageFull> {
        match import.their_setting(CURRENT_CLUB) {
            Some(theirs) if has_idle_club(store) => store.try_put(theirs),
            _ => Ok(()),
        }
    }

    /// Another club comes in beside this phone's own.
    fn import(&self, store: &Store, import: &mut Import) -> Result<(), StorageFull> {
        let stored = store.get::<Self>(self.id);
        let mut merged = stored.clone().unwrap_or_else(|| self.clone());
        merged.merge(self);
        import.put_if_changed(store, stored.as_ref(), &merged)
    }
}
