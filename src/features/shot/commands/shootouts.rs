//! Dealing a shoot-out, and taking its shots.

use strum::IntoEnumIterator;

use crate::features::people::records::{Owned, PeopleQueries};
use crate::features::player::records::PlayerQueries;
use crate::features::shot::link::ShootoutLink;
use crate::features::shot::records::{SavedShootout, ShootoutQueries};
use crate::rules::shot::{KeeperKind, Rung, Shootout, card_bonus};
use crate::storage::{Id, Now, Record, Records, Store};

/// How many finished shoot-outs each person keeps, besides their best against each keeper. The
/// limit is higher for shoot-outs from links, since a forgotten link could be played again.
const OWN_KEPT: usize = 20;
const RECEIVED_KEPT: usize = 200;

/// Goes on with the shoot-out that is waiting, or else meets the ladder's next keeper.
pub fn deal_shootout(store: &Store, id: Id, now: Now) {
    let waiting = store.own_shootout().filter(|saved| saved.shootout.score().is_none());
    let kind = waiting.map_or_else(|| store.ladder().next(), |saved| saved.shootout.kind());
    meet_keeper(store, kind, id, now);
}

/// Starts a shoot-out against a keeper who is not locked. One that was left half-way against that
/// keeper is taken up again instead.
pub fn meet_keeper(store: &Store, kind: KeeperKind, id: Id, now: Now) {
    let is_waiting = |saved: &SavedShootout| {
        !saved.is_from_a_link() && saved.shootout.kind() == kind && saved.shootout.score().is_none()
    };
    match store.shootouts().into_iter().find(is_waiting) {
        Some(saved) if !saved.shootout.aims().is_empty() => put_first(store, saved, now),
        // An unplayed shoot-out keeps its seed, but the card is chosen again.
        Some(saved) => begin_with_best_card(store, kind, saved.id, now),
        None if store.ladder().rung(kind) == Rung::Locked => {}
        None => begin_with_best_card(store, kind, id, now),
    }
}

fn begin_with_best_card(store: &Store, kind: KeeperKind, id: Id, now: Now) {
    let squad = store.players();
    let shooters = squad
        .iter()
        .map(|saved| (card_bonus(&saved.player.build()), saved.shown_rating(), saved.id));
    let (bonus, card) = shooters.max().map_or((0, None), |(bonus, _, id)| (bonus, Some(id)));
    if let Some(shootout) = Shootout::new(id.bits(), kind, kind.usual_width() + bonus) {
        let owner = store.owner();
        put_first(store, SavedShootout { owner, id, take: id, card, began: 0, shootout }, now);
    }
}

/// Starts a link's shoot-out, unless the current person has already opened that link.
pub fn accept_shootout(store: &Store, link: &ShootoutLink, take: Id, now: Now) {
    let owner = store.owner();
    if !store.has::<SavedShootout>(Owned { owner, key: link.id })
        && let Some(shootout) = Shootout::new(link.id.bits(), link.keeper, link.width)
    {
        let saved = SavedShootout { owner, id: link.id, take, card: None, began: 0, shootout };
        put_first(store, saved, now);
    }
}

/// Saves a shoot-out as the current person's newest, and drops their oldest.
fn put_first(store: &Store, saved: SavedShootout, now: Now) {
    let earlier = store.shootouts();
    let bests: Vec<_> = KeeperKind::iter().filter_map(|kind| store.best_shootout(kind)).collect();
    let is_idle = |old: &&SavedShootout| old.shootout.score().is_some() && !bests.contains(old);
    let (received, own): (Vec<_>, Vec<_>) =
        earlier.iter().filter(is_idle).partition(|old| old.is_from_a_link());
    for old in own.iter().skip(OWN_KEPT).chain(received.iter().skip(RECEIVED_KEPT)) {
        store.remove::<SavedShootout>(old.key());
    }
    let began = earlier.first().map_or(0, |newest| newest.began.saturating_add(1)).max(now.seconds);
    store.put(&SavedShootout { began, ..saved });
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
