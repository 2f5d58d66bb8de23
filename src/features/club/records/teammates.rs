//! Who can play for a club, at their level in it, and who does.

use std::collections::HashSet;

use super::{MemberKey, SavedClub, card_of};
use crate::features::player::records::SavedPlayer;
use crate::rules::club::{
    Footballer, PLACES, Team, Training, fill_places, reserve, starting_level,
};
use crate::rules::player::{Build, Position};
use crate::storage::Id;

#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub enum Origin {
    Card,
    /// Another version of a card that is kept twice.
    Twin,
    /// A recruit who has no card.
    Recruit,
    Reserve,
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Teammate {
    pub key: MemberKey,
    pub origin: Origin,
    /// The card's own build, which gives the attributes their shape.
    pub shape: Build,
    pub training: Training,
    /// At their level in the club.
    pub footballer: Footballer,
}

impl Teammate {
    /// A reserve has none.
    pub fn id(&self) -> Option<Id> {
        card_of(&self.footballer)
    }
}

impl SavedClub {
    fn teammate(&self, key: MemberKey, origin: Origin, player: Footballer, start: u16) -> Teammate {
        let known = self.growth.members.get(&key).map(|member| member.training);
        let (shape, training) =
            (player.build, known.unwrap_or_else(|| Training::from_level(start)));
        let footballer = Footballer { build: training.build(&shape), ..player };
        Teammate { key, origin, shape, training, footballer }
    }

    /// The squad's cards, then the recruits who have none.
    pub fn teammates(&self, squad: &[SavedPlayer]) -> Vec<Teammate> {
        let card = |saved: &SavedPlayer| {
            let (draw, player) =
                (saved.player.build.draw(), Footballer::of(&saved.player, saved.id.bits()));
            let start =
                if self.growth.since.is_some() { starting_level(draw) } else { draw.total() };
            let origin = if saved.twin_of.is_some() { Origin::Twin } else { Origin::Card };
            self.teammate(MemberKey::Player(saved.original()), origin, player, start)
        };
        let recruit = |recruit: &Footballer| {
            let id =
                card_of(recruit).filter(|id| squad.iter().all(|saved| saved.original() != *id))?;
            Some(self.teammate(
                MemberKey::Player(id),
                Origin::Recruit,
                recruit.clone(),
                recruit.build.draw().total(),
            ))
        };
        let mut teammates: Vec<_> =
            squad.iter().map(card).chain(self.growth.recruits.iter().filter_map(recruit)).collect();
        teammates.sort_unstable_by_key(|teammate| (teammate.origin, teammate.id()));
        teammates
    }

    /// See [`reserve`].
    pub fn reserve(
        &self,
        role: Position,
        place: usize,
        mates: &[Footballer],
        opponents: &[Footballer],
    ) -> Teammate {
        let player = reserve(role, place, mates, opponents);
        let start = player.build.draw().total();
        self.teammate(MemberKey::Reserve(place), Origin::Reserve, player, start)
    }

    /// Who plays: the picks, then for each open place the best of the other cards, of the recruits, or
    /// else a reserve, who is named apart from the `opponents`.
    pub fn line_up(&self, squad: &[SavedPlayer], opponents: &[Footballer]) -> [Teammate; PLACES] {
        let teammates = self.teammates(squad);
        // Of a player who is kept twice, one version plays: the one picked, or else the original.
        let mut taken = HashSet::new();
        let mut places = self.picks.map(|id| {
            let picked = teammates.iter().find(|teammate| id.is_some() && teammate.id() == id)?;
            taken.insert(picked.key).then_some(picked)
        });
        let is_benched =
            |teammate: &&Teammate| teammate.id().is_some_and(|id| self.benched.contains(&id));
        taken.extend(teammates.iter().filter(is_benched).map(|teammate| teammate.key));
        for recruits in [false, true] {
            let group = teammates
                .iter()
                .filter(|teammate| (teammate.origin == Origin::Recruit) == recruits);
            let free = group.filter(|teammate| taken.insert(teammate.key));
            let free = free.map(|teammate| (teammate, teammate.footballer.build)).collect();
            places = fill_places(self.tactics.formation, places, free);
        }
        let mut mates: Vec<_> =
            places.iter().flatten().map(|teammate| teammate.footballer.clone()).collect();
        std::array::from_fn(|place| {
            places[place].cloned().unwrap_or_else(|| {
                let reserve =
                    self.reserve(self.tactics.formation.roles()[place], place, &mates, opponents);
                mates.push(reserve.footballer.clone());
                reserve
            })
        })
    }

    pub fn team(&self, squad: &[SavedPlayer], opponents: &[Footballer]) -> Team {
        let players = self.line_up(squad, opponents).map(|teammate| teammate.footballer);
        Team { badge: self.badge.clone(), tactics: self.tactics, players }
    }
}
