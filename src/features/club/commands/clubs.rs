//! The manager's commands between matches.

use crate::features::club::records::{
    CURRENT_CLUB, Career, ClubQueries, OtherCareer, SavedClub, SavedMatch, card_of,
};
use crate::features::player::commands::update_player;
use crate::features::player::records::PlayerQueries;
use crate::rules::club::{Badge, Entrant};
use crate::rules::player::Stats;
use crate::storage::{Id, Now, Records, Store};

/// Does nothing if another tab has just founded one.
pub fn found_club(store: &Store, id: Id, badge: Badge, now: Now) {
    if store.club().is_none() {
        store.put(&SavedClub::new(id, badge, now.seconds));
        store.set(CURRENT_CLUB, Some(id));
    }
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
        club.picks = club.line_up(squad.iter()).map(|saved| Some(saved?.id));
        change(club);
        let picks = club.picks;
        club.benched.retain(|id| squad.find(*id).is_some() && !picks.contains(&Some(*id)));
    });
}

pub fn swap_places(store: &Store, one: usize, other: usize, now: Now) {
    change_line_up(store, now, |club| club.picks.swap(one, other));
}

pub fn pick_player(store: &Store, place: usize, id: Id, now: Now) {
    let original = |id| Some(store.player(id)?.original());
    change_line_up(store, now, |club| {
        // Another version of the same player gives up their place too.
        match club.picks.iter().position(|pick| pick.and_then(original) == original(id)) {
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
}

/// The manager plays on from the current career. The others stay aside.
pub fn keep_career(store: &Store, club: Id) {
    for other in store.other_careers(club) {
        store.put(&OtherCareer { is_new: false, ..other });
    }
}

/// Gives each of `cards` the figures of the season that has just ended, if one has.
pub fn put_season_on_cards(store: &Store, cards: &[Id], now: Now) {
    let Some(club) = store.club() else { return };
    let league = club.league(&store.played(&club));
    if league.finish().is_none() {
        return;
    }
    for totals in league.totals().iter().filter(|totals| totals.club == Entrant::OWN) {
        let id = card_of(&totals.player).filter(|id| cards.contains(id));
        if let (Some(card), Ok(stats)) =
            (id.and_then(|id| store.player(id)), Stats::new(totals.stats))
        {
            update_player(store, card.id, card.player.with_stats(stats), card.look, now);
        }
    }
}
