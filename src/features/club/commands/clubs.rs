//! The manager's commands between matches.

use super::write_card_careers;
use crate::features::club::records::{
    CURRENT_CLUB, Career, ClubQueries, OtherCareer, Rivalry, SavedClub, SavedMatch,
};
use crate::features::player::records::PlayerQueries;
use crate::rules::club::Badge;
use crate::storage::{Id, Now, Record, Records, Store};

/// Does nothing if another tab has just founded one.
pub fn found_club(store: &Store, id: Id, badge: Badge, now: Now) {
    if store.club().is_none() {
        add_club(store, id, badge, now);
    }
}

/// It is then the club on show.
pub fn add_club(store: &Store, id: Id, badge: Badge, now: Now) {
    store.put(&SavedClub::new(id, badge, now.seconds));
    store.set(CURRENT_CLUB, Some(id));
}

pub fn change_club(store: &Store, now: Now, change: impl FnOnce(&mut SavedClub)) {
    let Some(before) = store.club() else { return };
    let mut club = before.clone();
    change(&mut club);
    club.date_changes(&before, now.seconds);
    store.put(&club);
}

/// Changes the line-up as it is on show. It is then all picked, so that nobody else moves.
fn change_line_up(store: &Store, now: Now, change: impl FnOnce(&mut SavedClub)) {
    let squad = store.players();
    change_club(store, now, |club| {
        club.picks = club.line_up(&squad, &[]).map(|teammate| teammate.id());
        change(club);
        let (picks, teammates) = (club.picks, club.teammates(&squad));
        club.benched.retain(|id| {
            teammates.iter().any(|each| each.id() == Some(*id)) && !picks.contains(&Some(*id))
        });
    });
}

pub fn swap_places(store: &Store, one: usize, other: usize, now: Now) {
    change_line_up(store, now, |club| club.picks.swap(one, other));
}

pub fn pick_player(store: &Store, place: usize, id: Id, now: Now) {
    let original = |id| store.player(id).map_or(id, |saved| saved.original());
    change_line_up(store, now, |club| {
        // Another version of the same player gives up their place too.
        match club.picks.iter().position(|pick| pick.map(original) == Some(original(id))) {
            Some(already) => club.picks.swap(place, already),
            // Whoever comes off would otherwise take a reserve's place.
            None if club.picks.contains(&None) => club.benched.extend(club.picks[place]),
            None => {}
        }
        club.picks[place] = Some(id);
    });
}

/// Their place goes to the best card that is free, or else to a reserve.
pub fn bench_player(store: &Store, place: usize, now: Now) {
    change_line_up(store, now, |club| club.benched.extend(club.picks[place].take()));
}

/// Plays on from a career that was set aside. The current one is set aside in its turn.
pub fn take_up_career(store: &Store, id: Id) {
    let Some(OtherCareer { career: other, .. }) = store.get(id) else { return };
    let Some(current) = Career::current(store, other.club.id) else { return };
    for saved in &current.matches {
        store.remove::<SavedMatch>(saved.id());
    }
    for saved in &other.matches {
        store.put(saved);
    }
    store.put(&current.club.with_seasons_of(&other.club));
    store.put(&OtherCareer { id, career: current, is_new: false });
    keep_career(store, other.club.id);
    write_card_careers(store, other.club.id);
}

/// The manager plays on from the current career. The others stay aside.
pub fn keep_career(store: &Store, club: Id) {
    for other in store.other_careers(club) {
        store.put(&OtherCareer { is_new: false, ..other });
    }
}

/// It waits thirty days, with its matches and its friends.
pub fn delete_club(store: &Store, id: Id, now: Now) {
    if let Some(club) = store.get::<SavedClub>(id) {
        store.put(&SavedClub { removed: Some(now.seconds), ..club });
    }
}

pub fn restore_club(store: &Store, id: Id) {
    if let Some(club) = store.get::<SavedClub>(id) {
        store.put(&SavedClub { removed: None, ..club });
        store.set(CURRENT_CLUB, Some(id));
    }
}

/// The cards keep the careers that they had in it.
pub fn delete_club_for_good(store: &Store, id: Id) {
    for saved in store.table::<SavedMatch>().iter().filter(|saved| saved.replay.home == id) {
        store.remove::<SavedMatch>(saved.id());
    }
    for other in store.other_careers(id) {
        store.remove::<OtherCareer>(other.id);
    }
    for rivalry in store.rivalries_of(id) {
        store.remove::<Rivalry>(rivalry.key());
    }
    store.remove::<SavedClub>(id);
}
