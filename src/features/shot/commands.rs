//! Dealing a shoot-out, and taking its shots.

use super::link::ShootoutLink;
use super::records::{SavedShootout, ShootoutQueries};
use crate::features::people::records::{Owned, PeopleQueries, Person};
use crate::features::player::records::PlayerQueries;
use crate::rules::shot::{Shootout, USUAL_WIDTH, shootout_width};
use crate::storage::{Id, Now, Record, Records, Store};

/// How many finished shoot-outs each person keeps, besides their best. The limit is higher for
/// shoot-outs from links, since a forgotten link could be played again.
const OWN_KEPT: usize = 20;
const RECEIVED_KEPT: usize = 200;

/// Starts a shoot-out with the card that shoots best, unless a shoot-out is already under way.
pub fn deal_shootout(store: &Store, id: Id, now: Now) {
    let last = store.own_shootout();
    let is_begun = |saved: &SavedShootout| !saved.shootout.aims().is_empty();
    let waiting = last.filter(|saved| saved.shootout.score().is_none());
    if waiting.as_ref().is_some_and(is_begun) {
        return;
    }
    // An unplayed shoot-out keeps its seed, but the card is chosen again.
    let id = waiting.map_or(id, |saved| saved.id);
    let squad = store.players();
    let shooters = squad
        .iter()
        .map(|saved| (shootout_width(&saved.player.build()), saved.shown_rating(), saved.id));
    let (width, card) =
        shooters.max().map_or((USUAL_WIDTH, None), |(width, _, id)| (width, Some(id)));
    begin(store, [id, id], width, card, now);
}

/// Starts a link's shoot-out, unless the current person has already opened that link.
pub fn accept_shootout(store: &Store, link: &ShootoutLink, take: Id, now: Now) {
    if !store.has::<SavedShootout>(Owned { owner: store.owner(), key: link.id }) {
        begin(store, [link.id, take], link.width, None, now);
    }
}

fn begin(store: &Store, [id, take]: [Id; 2], width: u16, card: Option<Id>, now: Now) {
    let Some(shootout) = Shootout::new(id.bits(), width) else { return };
    let earlier = store.shootouts();
    let best = store.best_shootout();
    let began = earlier.first().map_or(0, |newest| newest.began.saturating_add(1)).max(now.seconds);
    let is_idle =
        |saved: &&SavedShootout| saved.shootout.score().is_some() && Some(*saved) != best.as_ref();
    let (received, own): (Vec<_>, Vec<_>) =
        earlier.iter().filter(is_idle).partition(|saved| saved.is_from_a_link());
    for old in own.iter().skip(OWN_KEPT).chain(received.iter().skip(RECEIVED_KEPT)) {
        store.remove::<SavedShootout>(old.key());
    }
    store.put(&SavedShootout { owner: store.owner(), id, take, card, began, shootout });
}

/// Plays the given touch of the given shot, both counted from 0, unless another tab already has.
pub fn aim_in_shootout(store: &Store, key: Owned<Id>, shot: usize, touch: usize, at: u16) {
    let Some(mut saved) = store.get::<SavedShootout>(key) else { return };
    let is_next = saved.shootout.current() == Some(shot)
        && saved.shootout.shots()[shot].aims().len() == touch;
    if is_next && saved.shootout.aim(at) {
        store.put(&saved);
    }
}

/// Removes the shoot-outs of the people who have been removed.
pub fn remove_expired(store: &Store) {
    // An unreadable person record must not be mistaken for a removed person.
    if store.keys::<Person>().len() != store.people().len() {
        return;
    }
    for saved in store.table::<SavedShootout>().iter().filter(|saved| store.has_left(saved.owner)) {
        store.remove::<SavedShootout>(saved.key());
    }
}
