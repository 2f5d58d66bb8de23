//! Looking up clubs and their matches.

use super::{CURRENT_CLUB, Rivalry, SavedClub, SavedMatch};
use crate::storage::{Id, Records};

pub trait ClubQueries: Records {
    /// The club at `#/club`: the chosen one, or else the first.
    fn club(&self) -> Option<SavedClub> {
        let chosen = self.setting(CURRENT_CLUB).and_then(|id| self.get(id));
        chosen.or_else(|| self.table::<SavedClub>().first().cloned())
    }

    fn saved_match(&self, id: Id) -> Option<SavedMatch> {
        self.get(id)
    }

    /// The matches of a club's season that were watched to their end.
    fn played(&self, club: &SavedClub) -> Vec<SavedMatch> {
        club.match_ids().map_while(|id| self.saved_match(id).filter(SavedMatch::is_over)).collect()
    }

    fn rivalry(&self, friend: Id) -> Option<Rivalry> {
        self.get(friend)
    }
}

impl<T: Records> ClubQueries for T {}
