//! Matches of five-a-side, from kick-off to the record against a friend.

use std::cmp::Reverse;
use std::collections::BTreeMap;

use strum::IntoEnumIterator;

use super::Store;
use crate::rules::club::{Change, Side, score};
use crate::save::link::{Replay, SharedTeam};
use crate::save::{Id, Key, Kind, NextMatch, Now, Record, Rivalry, SavedClub, SavedMatch};

/// Besides the season under way. Older matches live on in their links.
const FINISHED_MATCHES_KEPT: usize = 20;

impl Store {
    pub fn saved_match(&self, id: Id) -> Option<SavedMatch> {
        self.get(Key::Match(id))?.try_as_match().map(|saved| *saved)
    }

    fn matches(&self) -> impl Iterator<Item = SavedMatch> {
        self.all(Kind::Match).filter_map(Record::try_as_match).map(|saved| *saved)
    }

    pub fn rivalry(&self, friend: Id) -> Option<Rivalry> {
        self.get(Key::Rivalry(friend))?.try_as_rivalry().map(|rivalry| *rivalry)
    }

    /// Begins the next league match, unless it has begun. Gives its id.
    pub fn kick_off(&self, now: Now) -> Option<Id> {
        let club = self.club()?;
        let NextMatch { club, id, opponent, .. } =
            club.next_match(&club.played(&|id| self.saved_match(id)))?;
        self.put(Record::Club(club.clone()));
        if self.saved_match(id).is_none() {
            let ours = (club.id, club.team(&self.players()));
            self.begin(Replay::new(id, ours, (None, opponent)), now);
        }
        Some(id)
    }

    /// Begins a match against a friend under the id `new`, unless one is under way. Gives its id.
    pub fn kick_off_against(&self, friend: SharedTeam, new: Id, now: Now) -> Option<Id> {
        let club = self.club()?;
        if let Some(begun) = self.matches().find(|saved| saved.is_under_way(club.id, friend.club)) {
            return Some(begun.id());
        }
        let ours = (club.id, club.team(&self.players()));
        self.begin(Replay::new(new, ours, (Some(friend.club), friend.team)), now);
        Some(new)
    }

    fn begin(&self, replay: Replay, now: Now) {
        self.prune_matches();
        self.put(Record::Match(Box::new(SavedMatch { replay, began: now.seconds, watched: 0 })));
    }

    /// Notes that a match has been seen as far as `minute`. It never goes back.
    pub fn watch_match(&self, id: Id, minute: u16) {
        let Some(mut saved) = self.saved_match(id) else { return };
        saved.watched = saved.watched.max(minute.min(saved.replay.game.last_minute()));
        if saved.is_over() {
            self.count_friendly(&saved.replay);
        }
        self.put(Record::Match(Box::new(saved)));
    }

    /// The first choice stands, whichever tab made it.
    pub fn start_second_half(&self, id: Id, change: Change) {
        let Some(mut saved) = self.saved_match(id).filter(SavedMatch::is_half_time) else { return };
        let theirs = saved.replay.game.usual_change(Side::Away);
        if let Some(game) = saved.replay.game.with_changes(change, theirs) {
            saved.replay.game = game;
            self.put(Record::Match(Box::new(saved)));
        }
    }

    /// Counts a match between one of this phone's clubs and a friend's, once.
    pub fn count_friendly(&self, replay: &Replay) {
        let is_ours = |club| self.get(Key::Club(club)).is_some();
        let Some((side, club)) = replay.friend(&is_ours) else { return };
        let mut scores = self.rivalry(club).map_or_else(BTreeMap::new, |rivalry| rivalry.scores);
        let goals = score(&replay.game.events());
        if scores.insert(replay.id(), [goals[side.other()], goals[side]]).is_none() {
            let friend = SharedTeam { club, team: replay.game.team(side).clone() };
            self.put(Record::Rivalry(Box::new(Rivalry { friend, scores })));
        }
    }

    fn prune_matches(&self) {
        let in_play: Vec<Id> = self.clubs().iter().flat_map(SavedClub::match_ids).collect();
        let is_idle = |saved: &SavedMatch| {
            !in_play.contains(&saved.id()) && (saved.is_over() || saved.replay.away.is_none())
        };
        let mut idle: Vec<_> = self
            .matches()
            .filter(is_idle)
            .map(|saved| (Reverse(saved.began), saved.id()))
            .collect();
        idle.sort_unstable();
        for (_, id) in idle.into_iter().skip(FINISHED_MATCHES_KEPT) {
            self.remove(Key::Match(id));
        }
    }
}

impl SavedMatch {
    pub fn is_under_way(&self, club: Id, friend: Id) -> bool {
        !self.is_over() && self.replay.home == club && self.replay.away == Some(friend)
    }
}

impl Replay {
    /// The friend's side and club, if a friend's club plays one of ours.
    pub fn friend(&self, is_ours: &dyn Fn(Id) -> bool) -> Option<(Side, Id)> {
        let clubs = self.clubs();
        Side::iter().find_map(|side| {
            let friend = clubs[side].filter(|club| !is_ours(*club))?;
            is_ours(clubs[side.other()]?).then_some((side, friend))
        })
    }
}
