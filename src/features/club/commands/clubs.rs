//! The manager's commands between matches.

use std::collections::HashSet;

use super::write_card_careers;
use crate::features::club::records::{
    CURRENT_CLUB, Career, ClubQueries, Origin, OtherCareer, Rivalry, SavedClub, SavedMatch,
    reserve_id,
};
use crate::features::player::records::{PlayerQueries, SavedPlayer, days_left};
use crate::rules::club::{Badge, Formation, RESERVES};
use crate::storage::{Id, Now, Record, Records, Store};

/// Founds the first club. Does nothing if another tab has just founded a club.
pub fn found_club(store: &Store, id: Id, badge: Badge, now: Now) {
    if store.club().is_none() {
        add_club(store, id, badge, now);
    }
}

/// Adds a club, and makes it the current club.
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

/// Changes the formation. The same reserves keep playing where it has room for them.
pub fn change_formation(store: &Store, formation: Formation, now: Now) {
    let Some(mut club) = store.club() else { return };
    // Pinning the reserves is not the manager's decision, so the line-up's date is unchanged.
    let line_up = club.line_up(&store.players());
    for pick in &mut club.picks {
        pick.take_if(|id| (0..RESERVES).any(|index| reserve_id(club.id, index) == *id));
    }
    for (pick, teammate) in club.picks.iter_mut().zip(line_up) {
        if teammate.origin == Origin::Reserve {
            pick.get_or_insert(teammate.id);
        }
    }
    store.put(&club);
    change_club(store, now, |club| club.tactics.formation = formation);
}

/// Changes the displayed line-up. All five places become picks first, so nobody else moves.
fn change_line_up(store: &Store, now: Now, change: impl FnOnce(&mut SavedClub)) {
    let squad = store.players();
    change_club(store, now, |club| {
        club.picks = club.line_up(&squad).map(|teammate| Some(teammate.id));
        change(club);
        let mut may_sit: HashSet<Id> = club.teammates(&squad).iter().map(|each| each.id).collect();
        may_sit.extend((0..RESERVES).map(|index| reserve_id(club.id, index)));
        let picks = club.picks;
        // Keep only current members who are not picked, without duplicates.
        club.benched.retain(|id| !picks.contains(&Some(*id)) && may_sit.remove(id));
    });
}

pub fn swap_places(store: &Store, one: usize, other: usize, now: Now) {
    change_line_up(store, now, |club| club.picks.swap(one, other));
}

pub fn pick_player(store: &Store, place: usize, id: Id, now: Now) {
    let squad = store.players();
    let original = |id| squad.find(id).map_or(id, SavedPlayer::original);
    change_line_up(store, now, |club| {
        // If the player, or another version of them, is already picked, swap the two places.
        if let Some(already) =
            club.picks.iter().position(|pick| pick.map(original) == Some(original(id)))
        {
            club.picks.swap(place, already);
        }
        club.picks[place] = Some(id);
        // Bench the unpicked teammates, or they would take a picked reserve's place.
        if club.picks.iter().flatten().any(|pick| club.reserve_index(*pick).is_some()) {
            club.benched.extend(club.teammates(&squad).iter().map(|each| each.id));
        }
    });
}

/// Benches the player in `place`. The best free card or recruit fills it, or else a reserve.
pub fn bench_player(store: &Store, place: usize, now: Now) {
    change_line_up(store, now, |club| club.benched.extend(club.picks[place].take()));
}

/// Swaps the current career with the set-aside career `id`.
pub fn take_up_career(store: &Store, id: Id) {
    let Some(OtherCareer { career: other, .. }) = store.get(id) else { return };
    let Some(current) = Career::current(store, other.club.id) else { return };
    for saved in &current.matches {
        store.remove::<SavedMatch>(saved.id());
    }
    for saved in &other.matches {
        store.put(saved);
    }
    let mut club = current.club.with_seasons_of(&other.club);
    club.growth.share_recruits(&current.club.growth);
    store.put(&club);
    store.put(&OtherCareer { id, career: current, is_new: false });
    keep_career(store, other.club.id);
    write_card_careers(store, other.club.id);
}

/// Keeps the current career, and marks the club's set-aside careers as no longer new.
pub fn keep_career(store: &Store, club: Id) {
    for other in store.other_careers(club) {
        store.put(&OtherCareer { is_new: false, ..other });
    }
}

/// A deleted club can be brought back for thirty days, with its matches and its friends.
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

/// Removes the deleted clubs whose thirty days are over.
pub fn remove_expired(store: &Store, now: Now) {
    for club in store.table::<SavedClub>().iter() {
        if club.removed.is_some_and(|removed| days_left(removed, now) == 0) {
            delete_club_for_good(store, club.id);
        }
    }
}

/// Removes a club with its matches and rivalries. The cards keep their career figures.
pub fn delete_club_for_good(store: &Store, id: Id) {
    let is_only_its = |saved: &&SavedMatch| {
        let is_received =
            saved.replay.away == Some(id) && !store.is_taken::<SavedClub>(saved.replay.home);
        saved.replay.home == id || is_received
    };
    for saved in store.table::<SavedMatch>().iter().filter(is_only_its) {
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
