//! Matches of five-a-side, from kick-off to the record against a friend.

use std::cmp::Reverse;

use strum::IntoEnumIterator;

use super::growth::{forget_deleted_cards, grow_after_match};
use super::{recruits_on_offer, write_card_careers};
use crate::features::club::link::{Replay, SharedTeam};
use crate::features::club::records::{
    ClubQueries, FriendlyScore, HalfTimePick, NextMatch, Rivalry, SavedClub, SavedMatch,
};
use crate::features::player::records::PlayerQueries;
use crate::rules::club::{Chance, Change, FULL_TIME, Side, score};
use crate::rules::shot::GOAL_LINE;
use crate::rules::sort::sort_by;
use crate::storage::{Id, Now, Records, Store};

/// Finished matches kept per club, besides the current season's. Older links still work.
const FINISHED_MATCHES_KEPT: usize = 20;

/// Begins the next league match, unless it has already begun. Returns the match's id.
pub fn begin_league_match(store: &Store, now: Now) -> Option<Id> {
    let squad = store.players();
    let before = store.club()?;
    let played = store.played(&before);
    let NextMatch { mut club, id, mut opponent, rival, .. } = before.next_match(&played)?;
    if club.season != before.season {
        club.growth = before.growth_with(&played, &store.players_and_binned());
        club.growth.offer = recruits_on_offer(store, &before);
        forget_deleted_cards(store, &mut club);
    }
    store.put(&club);
    write_card_careers(store, club.id);
    if store.saved_match(id).is_none() {
        let ours = (club.id, club.team(&squad));
        opponent.tactics.plan = rival.plan_in(id.bits());
        let replay = Replay::new(id, ours, opponent, rival.aiming(club.pyramid.division()));
        begin_match(store, &SavedMatch::new(replay, now.seconds));
    }
    Some(id)
}

/// Begins a friendly. Any unfinished match against the same friend is kept.
pub fn begin_friendly(store: &Store, friend: SharedTeam, id: Id, now: Now) {
    let Some(club) = store.club() else { return };
    let ours = club.shared_team(&store.players(), now);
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
    prune_matches(store, saved.replay.home);
    store.put(saved);
}

/// Saves a match. A finished match also updates the rivalry, or else makes the players grow.
pub fn put_match(store: &Store, saved: &SavedMatch) {
    store.put(saved);
    match saved.replay.away {
        _ if !saved.is_over() => {}
        Some(_) => count_friendly(store, &saved.replay),
        None => grow_after_match(store, saved.replay.home),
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

/// Records that a match has been watched up to `minute`. The stored minute never decreases.
pub fn watch_match(store: &Store, id: Id, minute: u16) {
    let Some(mut saved) = store.saved_match(id) else { return };
    saved.watched = saved.watched.max(minute.min(saved.replay.game.last_minute()));
    put_match(store, &saved);
}

/// Aims touch number `touch` (from 0) of a shot, unless another tab has already aimed it.
pub fn aim_shot(store: &Store, id: Id, minute: u16, touch: usize, at: u16) {
    if let Some(saved) = store.saved_match(id)
        && let Some(Chance { mut shot, .. }) = saved.open_chance(minute)
        && shot.aims().len() == touch
        && shot.aim(at)
    {
        put_aims(store, saved, minute, shot.aims());
    }
}

/// Hides the gap from an away shot, unless another tab has already hidden it.
pub fn hide_gap(store: &Store, id: Id, minute: u16, middle: u16) {
    if let Some(saved) = store.saved_match(id)
        && saved.open_threat(minute).is_some()
        && GOAL_LINE.check(middle).is_ok()
    {
        put_aims(store, saved, minute, &[middle]);
    }
}

/// Leaves a shot to the odds before its result is shown, so it cannot be played afterwards.
pub fn pass_shot(store: &Store, id: Id, minute: u16) {
    let Some(saved) = store.saved_match(id) else { return };
    let is_untouched =
        saved.open_chance(minute).is_some_and(|chance| chance.shot.aims().is_empty());
    if is_untouched || saved.open_threat(minute).is_some() {
        put_aims(store, saved, minute, &[]);
    }
}

fn put_aims(store: &Store, mut saved: SavedMatch, minute: u16, aims: &[u16]) {
    saved.replay.game.set_aims(minute, aims);
    // Close the earlier shots: aiming them now would change the play before this shot.
    saved.watched = minute - 1;
    store.put(&saved);
}

/// Plays the second half with `change`, and leaves all its shots to the odds.
pub fn finish_from_half_time(store: &Store, id: Id, change: Change) {
    start_second_half(store, id, change);
    watch_match(store, id, FULL_TIME);
}

/// Starts the second half with `change`. Does nothing if another tab has already started it.
pub fn start_second_half(store: &Store, id: Id, change: Change) {
    let Some(mut saved) = store.saved_match(id).filter(SavedMatch::is_half_time) else { return };
    let theirs = saved.replay.game.usual_change(Side::Away);
    if let Some(game) = saved.replay.game.with_changes(change, theirs) {
        saved.replay.game = game;
        saved.pick = None;
        store.put(&saved);
    }
}

/// Counts a friendly from a link, and stores it if its away side is a club on this phone.
pub fn receive_match(store: &Store, replay: &Replay, now: Now) {
    count_friendly(store, replay);
    let is_against_us = replay.away.is_some_and(|club| store.has::<SavedClub>(club));
    if is_against_us && !store.is_taken::<SavedMatch>(replay.id()) {
        let saved =
            SavedMatch { watched: FULL_TIME, ..SavedMatch::new(replay.clone(), now.seconds) };
        begin_match(store, &saved);
    }
}

/// Counts a friendly, once, for each of its two clubs that is on this phone.
pub fn count_friendly(store: &Store, replay: &Replay) {
    let goals = score(&replay.game.events());
    for side in Side::iter() {
        let club = replay.clubs()[side].filter(|club| store.has::<SavedClub>(*club));
        let friend = replay.shared_team(side.other()).filter(|friend| Some(friend.club) != club);
        if let (Some(club), Some(friend)) = (club, friend) {
            let result =
                FriendlyScore { id: replay.id(), goals: [goals[side], goals[side.other()]] };
            add_to_rivalry(store, &Rivalry::new(club, friend, vec![result]));
        }
    }
}

/// Merges `rivalry` into the stored rivalry of the same clubs. Returns whether that changed.
pub fn add_to_rivalry(store: &Store, rivalry: &Rivalry) -> bool {
    let stored = store.get::<Rivalry>(rivalry.id);
    let mut merged = stored.clone().unwrap_or_else(|| rivalry.clone());
    merged.merge(rivalry);
    store.put(&merged);
    stored != Some(merged)
}

/// Drops `club`'s oldest home matches, but not this season's or a friendly to finish or send.
fn prune_matches(store: &Store, club: Id) {
    let in_play: Vec<Id> = store.get(club).iter().flat_map(SavedClub::match_ids).collect();
    let is_idle = |saved: &&SavedMatch| {
        let is_done = saved.replay.away.is_none() || (saved.is_over() && !saved.is_unsent);
        saved.replay.home == club && is_done && !in_play.contains(&saved.id())
    };
    let mut idle: Vec<_> = store
        .table::<SavedMatch>()
        .iter()
        .filter(is_idle)
        .map(|saved| (Reverse(saved.began), saved.id()))
        .collect();
    sort_by(&mut idle, Ord::cmp);
    for (_, id) in idle.into_iter().skip(FINISHED_MATCHES_KEPT) {
        store.remove::<SavedMatch>(id);
    }
}
