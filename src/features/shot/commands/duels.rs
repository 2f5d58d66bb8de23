//! Beginning a duel, playing its moves, and taking in a friend's link.

use crate::features::people::records::{GameOwner, Owned, PeopleQueries};
use crate::features::shot::link::DuelLink;
use crate::features::shot::records::{DuelQueries, SavedDuel, Seat};
use crate::rules::shot::Duel;
use crate::storage::{Id, Now, Records, Store};

/// Begins a duel, and returns its id. A duel in which nothing was played is used again.
pub fn begin_duel(store: &Store, seat: Seat, id: Id, now: Now) -> Id {
    let is_unused = |saved: &SavedDuel| saved.seat == seat && saved.duel.moves().is_empty();
    let id = store.duels().into_iter().find(is_unused).map_or(id, |unused| unused.id);
    store.put(&SavedDuel {
        owner: store.owner(),
        id,
        invitation: id,
        seat,
        friend: None,
        began: now.seconds,
        duel: Duel::new(seat.order()),
    });
    id
}

/// Plays the move that follows the first `moves` moves, unless another tab already has.
pub fn play_in_duel(store: &Store, key: Owned<Id>, moves: usize, number: u16) {
    let Some(mut saved) = store.get::<SavedDuel>(key) else { return };
    let is_next = saved.duel.moves().len() == moves && saved.own_turn().is_some();
    if is_next && saved.duel.play(number) {
        store.put(&saved);
    }
}

/// Takes in a link, and returns the id of its duel on this phone. `None` if the duel is between
/// two other phones. `new_id` is for the answer to an invitation.
pub fn receive_duel(store: &Store, link: &DuelLink, new_id: Id, now: Now) -> Option<Id> {
    let current = store.owner();
    if link.is_invitation() {
        return Some(accept_invitation(store, link, new_id, now));
    }
    // The link belongs to whoever plays this duel, even if it is someone else's turn on the phone.
    let duels = store.table::<SavedDuel>();
    let mut owners = [current].into_iter().chain(duels.iter().map(|saved| saved.owner));
    let ours = owners.find_map(|owner| duel_of(store, owner, link, now))?;
    let goes_on = ours.own_turn().is_none() && link.duel.moves().starts_with(ours.duel.moves());
    if goes_on && link.duel != ours.duel {
        store.put(&SavedDuel { duel: link.duel.clone(), friend: link.sender.clone(), ..ours });
    }
    store.duel(link.id).map(|saved| saved.id)
}

/// An invitation is answered once by each person. Its sender is led back to their own duel.
fn accept_invitation(store: &Store, link: &DuelLink, id: Id, now: Now) -> Id {
    let mut known = store.duels();
    known.retain(|saved| saved.invitation == link.invitation);
    if let Some(saved) = known.iter().find(|saved| saved.id == link.id).or(known.first()) {
        return saved.id;
    }
    store.put(&SavedDuel {
        owner: store.owner(),
        id,
        invitation: link.invitation,
        seat: Seat::Second,
        friend: link.sender.clone(),
        began: now.seconds,
        duel: link.duel.clone(),
    });
    id
}

/// The duel that `owner` has with the link's id, or else a new one from the invitation they sent.
fn duel_of(store: &Store, owner: GameOwner, link: &DuelLink, now: Now) -> Option<SavedDuel> {
    store.get(Owned { owner, key: link.id }).or_else(|| {
        let invitation: SavedDuel = store.get(Owned { owner, key: link.invitation })?;
        Some(SavedDuel { id: link.id, began: now.seconds, ..invitation })
    })
}
