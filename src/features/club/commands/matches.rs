//! Matches of five-a-side, from kick-off to the record against a friend.

use std::cmp::Reverse;
use std::collections::BTreeMap;

use strum::IntoEnumIterator;

use crate::features::club::link::{Replay, SharedTeam};
use crate::features::club::records::{ClubQueries, NextMatch, Rivalry, SavedClub, SavedMatch};
use crate::features::player::records::PlayerQueries;
use crate::rules::club::{Change, Side, score};
use crate::storage::{Id, Now, Records, Store};

/// Besides the season under way. Older matches live on in their links.
const FINISHED_MATCHES_KEPT: usize = 20;

/// Begins the next league match, unless it has begun. Gives its id.
pub fn begin_league_match(store: &Store, now: Now) -> Option<Id> {
    let club = store.club()?;
    let NextMatch { club, id, opponent, .. } = club.next_match(&store.played(&club))?;
    store.put(&club);
    if store.saved_match(id).is_none() {
        let ours = (club.id, club.team(store.players().iter()));
        begin_match(store, Replay::new(id, ours, (None, opponent)), now);
    }
    Some(id)
}

/// Begins a match against a friend under the id `new`, unless one is under way. Gives its id.
pub fn begin_friendly(store: &Store, friend: SharedTeam, new: Id, now: Now) -> Option<Id> {
    let club = store.club()?;
    if let Some(begun) =
        store.table::<SavedMatch>().iter().find(|saved| saved.is_under_way(club.id, friend.club))
    {
        return Some(begun.id());
    }
    let ours = (club.id, club.team(store.players().iter()));
    begin_match(store, Replay::new(new, ours, (Some(friend.club), friend.team)), now);
    Some(new)
}

fn begin_match(store: &Store, replay: Replay, now: Now) {
    prune_matches(store);
    store.put(&SavedMatch { replay, began: now.seconds, watched: 0 });
}

/// Notes that a match has been seen as far as `minute`. It never goes back.
pub fn watch_match(store: &Store, id: Id, minute: u16) {
    let Some(mut saved) = store.saved_match(id) else { return };
    saved.watched = saved.watched.max(minute.min(saved.replay.game.last_minute()));
    if saved.is_over() {
        count_friendly(store, &saved.replay);
    }
    store.put(&saved);
}

/// The first choice stands, whichever tab made it.
pub fn start_second_half(store: &Store, id: Id, change: Change) {
    let Some(mut saved) = store.saved_match(id).filter(SavedMatch::is_half_time) else { return };
    let theirs = saved.replay.game.usual_change(Side::Away);
    if let Some(game) = saved.replay.game.with_changes(change, theirs) {
        saved.replay.game = game;
        store.put(&saved);
    }
}

/// Counts a match between one of this phone's clubs and a friend's, once.
pub fn count_friendly(store: &Store, replay: &Replay) {
    let is_ours = |club| store.has::<SavedClub>(club);
    let Some((side, club)) = replay.friend(&is_ours) else { return };
    let mut scores = store.rivalry(club).map_or_else(BTreeMap::new, |rivalry| rivalry.scores);
    let goals = score(&replay.game.events());
    if scores.insert(replay.id(), [goals[side.other()], goals[side]]).is_none() {
        let friend = SharedTeam { club, team: replay.game.team(side).clone() };
        store.put(&Rivalry { friend, scores });
    }
}

fn prune_matches(store: &Store) {
    let in_play: Vec<Id> =
        store.table::<SavedClub>().iter().flat_map(SavedClub::match_ids).collect();
    let is_idle = |saved: &&SavedMatch| {
        !in_play.contains(&saved.id()) && (saved.is_over() || saved.replay.away.is_none())
    };
    let mut idle: Vec<_> = store
        .table::<SavedMatch>()
        .iter()
        .filter(is_idle)
        .map(|saved| (Reverse(saved.began), saved.id()))
        .collect();
    idle.sort_unstable();
    for (_, id) in idle.into_iter().skip(FINISHED_MATCHES_KEPT) {
        store.remove::<SavedMatch>(id);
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
