//! Who can play for a club, their levels in it, and the line-up.

use std::cmp::Reverse;
use std::collections::HashSet;

use super::{MemberKey, SavedClub, card_of};
use crate::features::player::records::SavedPlayer;
use crate::rules::club::{
    Footballer, PLACES, RESERVES, Team, Training, fill_places, reserve, starting_level,
};
use crate::rules::player::{Build, Position};
use crate::rules::sort::sort_by_key;
use crate::storage::Id;

/// Keeps reserves' ids far from the first season's ids, which also derive from the club's id.
const RESERVE_SALT: u32 = 1 << 25;

/// The id of a club's reserve `index`.
pub fn reserve_id(club: Id, index: usize) -> Id {
    club.derived(RESERVE_SALT + u32::try_from(index).unwrap_or(0))
}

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
    pub id: Id,
    pub key: MemberKey,
    pub origin: Origin,
    /// The card's own build, which gives the attributes their shape.
    pub shape: Build,
    pub training: Training,
    /// The player at their level in the club.
    pub footballer: Footballer,
}

impl SavedClub {
    /// Builds a teammate. `start` is the level of a player who is not a member of the club yet.
    fn teammate(
        &self,
        id: Id,
        key: MemberKey,
        origin: Origin,
        player: Footballer,
        start: u16,
    ) -> Teammate {
        let known = self.growth.members.get(&key).map(|member| member.training);
        let training = known.unwrap_or_else(|| Training::from_level(start));
        let shape = player.build;
        let footballer =
            Footballer { build: training.build(&shape), card: Some(id.bits()), ..player };
        Teammate { id, key, origin, shape, training, footballer }
    }

    /// The squad's cards, then the recruits who have no card.
    pub fn teammates(&self, squad: &[SavedPlayer]) -> Vec<Teammate> {
        let card = |saved: &SavedPlayer| {
            let draw = saved.player.build().draw();
            let player = Footballer::of(&saved.player, saved.look.extras.face, saved.id.bits());
            let start = starting_level(draw);
            let origin = if saved.twin_of.is_some() { Origin::Twin } else { Origin::Card };
            self.teammate(saved.id, MemberKey::Player(saved.original()), origin, player, start)
        };
        let recruit = |recruit: &Footballer| {
            let id =
                card_of(recruit).filter(|id| squad.iter().all(|saved| saved.original() != *id))?;
            let start = recruit.build.draw().total();
            Some(self.teammate(id, MemberKey::Player(id), Origin::Recruit, recruit.clone(), start))
        };
        let mut teammates: Vec<_> =
            squad.iter().map(card).chain(self.growth.recruits.iter().filter_map(recruit)).collect();
        sort_by_key(&mut teammates, |teammate| (teammate.origin, teammate.id));
        teammates
    }

    /// All six reserves, as they would play `role` beside `mates`.
    pub fn reserves(&self, role: Position, mates: &[Footballer]) -> Vec<Teammate> {
        (0..RESERVES).map(|index| self.reserve(index, role, mates)).collect()
    }

    fn reserve(&self, index: usize, role: Position, mates: &[Footballer]) -> Teammate {
        let player = reserve(role, index, mates);
        let start = player.build.draw().total();
        self.teammate(
            reserve_id(self.id, index),
            MemberKey::Reserve(index),
            Origin::Reserve,
            player,
            start,
        )
    }

    /// The index of the reserve with this id, if any.
    pub fn reserve_index(&self, id: Id) -> Option<usize> {
        (0..RESERVES).find(|index| reserve_id(self.id, *index) == id)
    }

    /// The five who play. Picked players come first. Each open place then goes to the best free
    /// card, or else to a recruit, or else to a reserve.
    pub fn line_up(&self, squad: &[SavedPlayer]) -> [Teammate; PLACES] {
        let teammates = self.teammates(squad);
        // Only one version of a player plays: the picked version, or else the original.
        let mut taken = HashSet::new();
        let mut places = self.picks.map(|id| {
            let picked = teammates.iter().find(|teammate| Some(teammate.id) == id)?;
            taken.insert(picked.key).then_some(picked)
        });
        let benched: HashSet<Id> = self.benched.iter().copied().collect();
        taken.extend(
            teammates.iter().filter(|each| benched.contains(&each.id)).map(|each| each.key),
        );
        for recruits in [false, true] {
            let group = teammates
                .iter()
                .filter(|teammate| (teammate.origin == Origin::Recruit) == recruits);
            let free = group.filter(|teammate| taken.insert(teammate.key));
            let free = free.map(|teammate| (teammate, teammate.footballer.build)).collect();
            places = fill_places(self.tactics.formation, places, free);
        }
        let reserves = self.place_reserves(places.map(|teammate| teammate.is_none()));
        let roles = self.tactics.formation.roles();
        let mut mates: Vec<_> =
            places.iter().flatten().map(|teammate| teammate.footballer.clone()).collect();
        std::array::from_fn(|place| {
            places[place].cloned().unwrap_or_else(|| {
                let reserve = self.reserve(reserves[place].unwrap_or(place), roles[place], &mates);
                mates.push(reserve.footballer.clone());
                reserve
            })
        })
    }

    /// The index of the reserve for each open place. Picked reserves come first, then reserves
    /// whose usual place is open, then the best trained.
    fn place_reserves(&self, is_open: [bool; PLACES]) -> [Option<usize>; PLACES] {
        let picked_for =
            |index| self.picks.iter().position(|pick| *pick == Some(reserve_id(self.id, index)));
        // An unpicked reserve's usual place is their index, so the sixth reserve has none.
        let usual_place = |index| picked_for(index).unwrap_or(index);
        let mut playing: Vec<usize> = (0..RESERVES).collect();
        sort_by_key(&mut playing, |&index| {
            let is_benched = self.benched.contains(&reserve_id(self.id, index));
            let member = self.growth.members.get(&MemberKey::Reserve(index));
            let trained = member.map_or(0, |member| member.training.spent());
            let has_a_place = is_open.get(usual_place(index)) == Some(&true);
            (is_benched, Reverse((picked_for(index).is_some(), has_a_place, trained)))
        });
        playing.truncate(is_open.into_iter().filter(|is_open| *is_open).count());

        let mut places = [None; PLACES];
        let mut moved = Vec::new();
        for index in playing {
            match places.get_mut(usual_place(index)) {
                Some(place @ None) if is_open[usual_place(index)] => *place = Some(index),
                _ => moved.push(index),
            }
        }
        for place in (0..PLACES).filter(|place| is_open[*place]) {
            places[place] = places[place].or_else(|| moved.pop());
        }
        places
    }

    pub fn team(&self, squad: &[SavedPlayer]) -> Team {
        let players = self.line_up(squad).map(|teammate| teammate.footballer);
        Team { badge: self.badge.clone(), tactics: self.tactics, players }
    }
}
