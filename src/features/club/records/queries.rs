//! Looking up clubs and their matches.

use std::cmp::Reverse;

use strum::IntoEnumIterator;

use super::{CURRENT_CLUB, OtherCareer, Rivalry, RivalryKey, SavedClub, SavedMatch};
use crate::features::club::link::Replay;
use crate::rules::club::Side;
use crate::rules::sort::sort_by_key;
use crate::storage::{Id, Records};

pub trait ClubQueries: Records {
    /// The club at `#/club`: the chosen club, or else the first that is not deleted.
    fn club(&self) -> Option<SavedClub> {
        let chosen = self.setting(CURRENT_CLUB).and_then(|id| self.get::<SavedClub>(id));
        chosen.filter(|club| club.removed.is_none()).or_else(|| self.clubs().into_iter().next())
    }

    /// The clubs that are not deleted.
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
        self.get(RivalryKey { friend, club })
    }

    fn rivalries_of(&self, club: Id) -> Vec<Rivalry> {
        self.table::<Rivalry>().iter().filter(|rivalry| rivalry.id.club == club).cloned().collect()
    }

    /// The friendlies that a club kicked off and that are still kept, newest first.
    fn friendlies_of(&self, club: Id) -> Vec<SavedMatch> {
        let mut friendlies = self.table::<SavedMatch>().to_vec();
        friendlies.retain(|saved| saved.replay.home == club && saved.replay.away.is_some());
        sort_by_key(&mut friendlies, |saved| (Reverse(saved.began), saved.id()));
        friendlies
    }

    /// The friendlies between `club` and `friend`, kicked off or received, newest first.
    fn friendlies_with(&self, club: Id, friend: Id) -> Vec<SavedMatch> {
        let mut friendlies = self.table::<SavedMatch>().to_vec();
        friendlies.retain(|saved| {
            let clubs = (saved.replay.home, saved.replay.away);
            clubs == (club, Some(friend)) || (clubs == (friend, Some(club)) && saved.is_over())
        });
        sort_by_key(&mut friendlies, |saved| (Reverse(saved.began), saved.id()));
        friendlies
    }

    /// The side played by a club on this phone. If both clubs are here, the current club's side.
    fn own_side(&self, replay: &Replay) -> Option<Side> {
        let clubs = replay.clubs();
        let shown = self.club().map(|club| club.id);
        let is_shown = |side: &Side| clubs[*side].is_some() && clubs[*side] == shown;
        let is_here = |side: &Side| clubs[*side].is_some_and(|club| self.has::<SavedClub>(club));
        Side::iter().find(is_shown).or_else(|| Side::iter().find(is_here))
    }

    /// A club's newest unfinished friendly against `friend`.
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
