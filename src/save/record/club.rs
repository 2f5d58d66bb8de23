//! A club. Its season's matches are records of their own, whose ids follow from the season's.

use serde::{Deserialize, Serialize};

use super::error::{bad, parse, parse_ids};
use super::{RecordError, SavedMatch, SavedPlayer};
use crate::rules::club::{
    Badge, CLUBS, Character, Division, Finish, Footballer, League, PLACES, Pyramid, ROUNDS,
    Tactics, Team, fill_places, reserve,
};
use crate::rules::colour::Colour;
use crate::save::{CRC_32, Id, json};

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
            Some(saved) => saved.footballer(),
            None => reserve(self.tactics.formation, place),
        });
        Team { badge: self.badge.clone(), tactics: self.tactics, players }
    }

    /// They are fixed from the season's start, so that no match can be dealt again.
    pub fn match_ids(&self) -> impl Iterator<Item = Id> + use<> {
        let season = self.season;
        (0..).take(ROUNDS).map(move |round| season.derived(round))
    }

    /// The season's matches that were watched to their end.
    pub fn played(&self, stored: &dyn Fn(Id) -> Option<SavedMatch>) -> Vec<SavedMatch> {
        self.match_ids().map_while(|id| stored(id).filter(SavedMatch::is_over)).collect()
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

impl SavedPlayer {
    pub fn footballer(&self) -> Footballer {
        Footballer::of(&self.player, self.id.bits())
    }
}

#[derive(Deserialize, Serialize)]
pub(super) struct ClubJson {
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

impl ClubJson {
    pub(super) fn check(self, id: Id) -> Result<SavedClub, RecordError> {
        let colour = |text, field| Colour::parse(text).ok_or_else(|| bad(field));
        let picks = parse_ids(&self.picks, "picks")?;
        let is_doubled = |id: &Id| picks.iter().filter(|pick| **pick == Some(*id)).count() > 1;
        if picks.iter().flatten().any(is_doubled) {
            return Err(bad("picks"));
        }
        let finish = |&[division, rank]: &[usize; 2]| {
            let division = Division::new(division).filter(|_| (1..=CLUBS).contains(&rank));
            Ok(Finish { division: division.ok_or_else(|| bad("finishes"))?, rank })
        };
        let pyramid = self.pyramid.try_into().ok().and_then(Pyramid::new);
        Ok(SavedClub {
            id,
            badge: Badge {
                name: parse(&self.name, "name")?,
                shirt: colour(&self.shirt, "shirt")?,
                trim: colour(&self.trim, "trim")?,
            },
            tactics: Tactics {
                formation: parse(&self.formation, "formation")?,
                plan: parse(&self.plan, "plan")?,
            },
            picks: picks.try_into().map_err(|_| bad("picks"))?,
            saved: self.saved,
            season: parse(&self.season, "season")?,
            pyramid: pyramid.ok_or_else(|| bad("pyramid"))?,
            finishes: self.finishes.iter().map(finish).collect::<Result<_, _>>()?,
        })
    }
}

impl From<&SavedClub> for ClubJson {
    fn from(club: &SavedClub) -> Self {
        let finishes = club.finishes.iter().map(|finish| [finish.division.number(), finish.rank]);
        Self {
            name: club.badge.name.to_string(),
            shirt: club.badge.shirt.to_string(),
            trim: club.badge.trim.to_string(),
            formation: club.tactics.formation.into_str().to_owned(),
            plan: club.tactics.plan.into_str().to_owned(),
            picks: club.picks.iter().map(|pick| pick.map(|id| id.to_string())).collect(),
            saved: club.saved,
            season: club.season.to_string(),
            pyramid: club.pyramid.clubs().to_vec(),
            finishes: finishes.collect(),
        }
    }
}
