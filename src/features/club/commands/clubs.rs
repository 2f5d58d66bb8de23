//! The manager's commands between matches.

use crate::features::club::records::{CURRENT_CLUB, ClubQueries, SavedClub, card_of};
use crate::features::player::commands::update_player;
use crate::features::player::records::PlayerQueries;
use crate::rules::club::{Badge, Entrant};
use crate::rules::player::Stats;
use crate::storage::{Id, Now, Store};

/// Whether the club has been founded, and has begun no league match.
pub fn has_idle_club(store: &Store) -> bool {
    store.club().is_some_and(|club| {
        club.finishes.is_empty() && club.match_ids().all(|id| store.saved_match(id).is_none())
    })
}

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
    if club != before {
        club.saved = now.seconds.max(before.saved.saturating_add(1));
        store.put(&club);
    }
}

/// Changes the line-up as it is on show. It is then all picked, so that nobody else moves.
fn change_line_up(store: &Store, now: Now, change: impl FnOnce(&mut [Option<Id>])) {
    let squad = store.players();
    change_club(store, now, |club| {
        club.picks = club.line_up(squad.iter()).map(|saved| Some(saved?.id));
        change(&mut club.picks);
    });
}

pub fn swap_places(store: &Store, one: usize, other: usize, now: Now) {
    change_line_up(store, now, |picks| picks.swap(one, other));
}

pub fn pick_player(store: &Store, place: usize, id: Id, now: Now) {
    change_line_up(store, now, |picks| match picks.iter().position(|pick| *pick == Some(id)) {
        Some(already) => picks.swap(place, already),
        None => picks[place] = Some(id),
    });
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
