//! Matches of five-a-side, from kick-off to the record against a friend.

use std::cmp::Reverse;
use std::collections::BTreeMap;

use strum::IntoEnumIterator;

use super::figures::forget_replaced_figures;
use super::growth::forget_those_who_left;
use super::write_card_careers;
use crate::features::club::link::{Replay, SharedTeam};
use crate::features::club::records::{
    ClubQueries, HalfTimePick, NextMatch, Rivalry, SavedClub, SavedMatch, assign_rivalries,
};
use crate::features::player::records::PlayerQueries;
use crate::rules::club::{Chance, Change, Side, score};
use crate::rules::shot::Shot;
use crate::storage::{Id, Now, Records, Store};

/// Besides the season under way. Older matches live on in their links.
const FINISHED_MATCHES_KEPT: usize = 20;

/// Begins the next league match, unless it has begun. Gives its id.
pub fn begin_league_match(store: &Store, now: Now) -> Option<Id> {
    let squad = store.players();
    let before = store.club()?.migrated(squad.iter());
    let played = store.played(&before);
    let NextMatch { mut club, id, mut opponent, rival, .. } = before.next_match(&played)?;
    if club.season != before.season {
        club.growth = before.growth_with(&played, &squad);
        forget_those_who_left(store, &mut club);
        forget_replaced_figures(store, before.season);
    }
    store.put(&club);
    write_card_careers(store, club.id);
    if store.saved_match(id).is_none() {
        let ours = (club.id, club.team(&squad, &opponent.players));
        opponent.tactics.plan = rival.plan_in(id.bits());
        let replay = Replay::new(id, ours, opponent, rival.keeper(club.pyramid.division()));
        begin_match(store, &SavedMatch::new(replay, now.seconds));
    }
    Some(id)
}

/// Begins a match against a friend. Any other against them that is not over can still be finished.
pub fn begin_friendly(store: &Store, friend: SharedTeam, id: Id, now: Now) {
    let Some(club) = store.club() else { return };
    let ours = club.shared_team(&store.players(), &friend.team.players, now);
    let is_unsent = friend.club != club.id;
    begin_match(
        store,
        &SavedMatch {
            is_unsent,
            ..SavedMatch::new(Replay::friendly(id, ours, friend), now.seconds)
        },
    );
}

fn begin_match(store: &Store, saved: &SavedMatch) {
    prune_matches(store);
    store.put(saved);
}

/// Saves a match. One that is over counts once: against the friend, or in the cards' careers.
pub fn put_match(store: &Store, saved: &SavedMatch) {
    store.put(saved);
    match saved.replay.away {
        _ if !saved.is_over() => {}
        Some(_) => count_friendly(store, &saved.replay),
        None => write_card_careers(store, saved.replay.home),
    }
}

pub fn mark_sent(store: &Store, id: Id) {
    if let Some(saved) = store.saved_match(id) {
        store.put(&SavedMatch { is_unsent: false, ..saved });
    }
}

pub fn pick_at_half_time(store: &Store, id: Id, pick: Option<HalfTimePick>) {
    if let Some(saved) = store.saved_match(id).filter(SavedMatch::is_half_time) {
        store.put(&SavedMatch { pick, ..saved });
    }
}

/// Notes that a match has been seen as far as `minute`. It never goes back.
pub fn watch_match(store: &Store, id: Id, minute: u16) {
    let Some(mut saved) = store.saved_match(id) else { return };
    saved.watched = saved.watched.max(minute.min(saved.replay.game.last_minute()));
    put_match(store, &saved);
}

/// Takes the touch numbered `touch`, from 0, unless another tab already has.
pub fn aim_shot(store: &Store, id: Id, minute: u16, touch: usize, at: u16) {
    change_shot(store, id, minute, |shot| shot.aims().len() == touch && shot.aim(at));
}

/// Leaves a shot to the odds before they are shown, so that it cannot be aimed afterwards.
pub fn pass_shot(store: &Store, id: Id, minute: u16) {
    change_shot(store, id, minute, |shot| shot.aims().is_empty());
}

fn change_shot(store: &Store, id: Id, minute: u16, change: impl FnOnce(&mut Shot) -> bool) {
    let Some(mut saved) = store.saved_match(id) else { return };
    let Some(Chance { mut shot, .. }) = saved.open_chance(minute) else { return };
    if change(&mut shot) {
        saved.replay.game.set_aims(minute, shot.aims());
        // No earlier shot can be aimed any more: it would change what led to this one.
        saved.watched = minute - 1;
        store.put(&saved);
    }
}

/// The first choice stands, whichever tab made it.
pub fn start_second_half(store: &Store, id: Id, change: Change) {
    let Some(mut saved) = store.saved_match(id).filter(SavedMatch::is_half_time) else { return };
    let theirs = saved.replay.game.usual_change(Side::Away);
    if let Some(game) = saved.replay.game.with_changes(change, theirs) {
        (saved.replay.game, saved.pick) = (game, None);
        store.put(&saved);
    }
}

/// Counts a friendly, once, for each of its two clubs that is on this phone.
pub fn count_friendly(store: &Store, replay: &Replay) {
    assign_rivalries(store);
    let goals = score(&replay.game.events());
    for side in Side::iter() {
        let club = replay.clubs()[side].filter(|club| store.has::<SavedClub>(*club));
        let friend = replay.shared_team(side.other()).filter(|friend| Some(friend.club) != club);
        if let (Some(_), Some(friend)) = (club, friend) {
            let scores = BTreeMap::from([(replay.id(), [goals[side], goals[side.other()]])]);
            Rivalry { club, friend, scores }.merge_into(store);
        }
    }
}

fn prune_matches(store: &Store) {
    let in_play: Vec<Id> =
        store.table::<SavedClub>().iter().flat_map(SavedClub::match_ids).collect();
    let is_idle = |saved: &&SavedMatch| {
        let is_done = saved.replay.away.is_none() || (saved.is_over() && !saved.is_unsent);
        is_done && !in_play.contains(&saved.id())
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
