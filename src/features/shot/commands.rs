//! Dealing a shoot-out, and taking its shots.

use super::link::ShootoutLink;
use super::records::{SavedShootout, ShootoutQueries};
use crate::features::guess::records::{GuessQueries, Owned};
use crate::features::player::records::PlayerQueries;
use crate::rules::shot::{Shootout, USUAL_WIDTH, shootout_width};
use crate::storage::{Id, Now, Record, Records, Store};

/// For each person, besides their best and those that are not over. More are kept of those that came
/// by a link, since one that is forgotten could be taken again.
const OWN_KEPT: usize = 20;
const RECEIVED_KEPT: usize = 200;

/// Deals a new one for the card that shoots best. One that is under way is finished first.
pub fn deal_shootout(store: &Store, id: Id, now: Now) {
    let last = store.own_shootout();
    let is_begun = |saved: &SavedShootout| !saved.shootout.aims().is_empty();
    let waiting = last.filter(|saved| saved.shootout.score().is_none());
    if waiting.as_ref().is_some_and(is_begun) {
        return;
    }
    // One that was only looked at keeps its seed, and takes a card that was made since.
    let id = waiting.map_or(id, |saved| saved.id);
    let squad = store.players();
    let shooters = squad
        .iter()
        .map(|saved| (shootout_width(&saved.player.build), saved.shown_rating(), saved.id));
    let (width, card) =
        shooters.max().map_or((USUAL_WIDTH, None), |(width, _, id)| (width, Some(id)));
    begin(store, [id, id], width, card, now);
}

/// A link that this person has opened before is not dealt again.
pub fn accept_shootout(store: &Store, link: &ShootoutLink, take: Id, now: Now) {
    if !store.has::<SavedShootout>(Owned { owner: store.owner(), key: link.id }) {
        begin(store, [link.id, take], link.width, None, now);
    }
}

fn begin(store: &Store, [id, take]: [Id; 2], width: u16, card: Option<Id>, now: Now) {
    let Some(shootout) = Shootout::new(id.bits(), width) else { return };
    let (earlier, best) = (store.shootouts(), store.best_shootout());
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

/// Takes the touch numbered `touch`, from 0, of the shot numbered `shot`, unless another tab already has.
pub fn aim_in_shootout(store: &Store, key: Owned<Id>, shot: usize, touch: usize, at: u16) {
    let Some(mut saved) = store.get::<SavedShootout>(key) else { return };
    let is_next = saved.shootout.current() == Some(shot)
        && saved.shootout.shots()[shot].aims().len() == touch;
    if is_next && saved.shootout.aim(at) {
        store.put(&saved);
    }
}
