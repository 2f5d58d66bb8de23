//! Looking up clubs and their matches.

use std::cmp::Reverse;

use super::{CURRENT_CLUB, OtherCareer, Rivalry, RivalryKey, SavedClub, SavedMatch};
use crate::storage::{Id, Records};

pub trait ClubQueries: Records {
    /// The club at `#/club`: the chosen one, or else the first.
    fn club(&self) -> Option<SavedClub> {
        let chosen = self.setting(CURRENT_CLUB).and_then(|id| self.get::<SavedClub>(id));
        chosen.filter(|club| club.removed.is_none()).or_else(|| self.clubs().into_iter().next())
    }

    /// Those that are not deleted.
    fn clubs(&self) -> Vec<SavedClub> {
        self.table::<SavedClub>().iter().filter(|club| club.removed.is_none()).cloned().collect()
    }

    fn saved_match(&self, id: Id) -> Option<SavedMatch> {
        self.get(id)
    }

    /// The matches of a club's season that were watched to their end.
    fn played(&self, club: &SavedClub) -> Vec<SavedMatch> {
        club.match_ids().map_while(|id| self.saved_match(id).filter(SavedMatch::is_over)).collect()
    }

    fn rivalry(&self, club: Id, friend: Id) -> Option<Rivalry> {
        self.get(RivalryKey { friend, club: Some(club) })
    }

    fn rivalries_of(&self, club: Id) -> Vec<Rivalry> {
        self.table::<Rivalry>()
            .iter()
            .filter(|rivalry| rivalry.club == Some(club))
            .cloned()
            .collect()
    }

    /// Those that a club kicked off and that are still kept, newest first.
    fn friendlies_of(&self, club: Id) -> Vec<SavedMatch> {
        let mut friendlies = self.table::<SavedMatch>().to_vec();
        friendlies.retain(|saved| saved.replay.home == club && saved.replay.away.is_some());
        friendlies.sort_unstable_by_key(|saved| (Reverse(saved.began), saved.id()));
        friendlies
    }

    /// A club's newest friendly against a friend that is not over.
    fn unfinished_friendly(&self, club: Id, friend: Id) -> Option<SavedMatch> {
        self.friendlies_of(club)
            .into_iter()
            .find(|saved| !saved.is_over() && saved.replay.away == Some(friend))
    }

    fn other_careers(&self, club: Id) -> Vec<OtherCareer> {
        self.table::<OtherCareer>()
            .iter()
            .filter(|other| other.career.club.id == club)
            .cloned()
            .collect()
    }
}

impl<T: Records> ClubQueries for T {}
