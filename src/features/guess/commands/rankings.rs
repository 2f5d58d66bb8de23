//! A host's game, its guests, and the rankings that are kept.

use super::{NameTaken, put_game};
use crate::features::guess::link::Challenge;
use crate::features::guess::records::{
    Contender, GameOwner, GuessQueries, Owned, Ranking, Reply, SavedGame, Score,
};
use crate::rules::guess::Puzzle;
use crate::rules::name::Name;
use crate::storage::{CRC_32, Id, Now, Store};

/// Beyond these, the ranking that has been quiet for longest goes.
const RANKINGS_KEPT: usize = 100;

/// For a guest who has only typed a name. One name plays once, since whoever has played knows the secret.
fn guest_id(game: Id, name: &Name) -> Id {
    game.derived(CRC_32.checksum(name.as_str().to_lowercase().as_bytes()))
}

/// Starts a game for a group, on a secret that the host picked.
pub fn host_game(store: &Store, id: Id, name: Name, puzzle: Puzzle, now: Now) {
    let sender = Contender { name, score: Score::Host };
    let mut ranking = Ranking { is_hosted: true, ..Ranking::new(id, puzzle) };
    ranking
        .add(&Challenge { id, puzzle, sender, sender_id: None, guesses: Vec::new() }, now.seconds);
    put_ranking(store, &ranking);
}

/// As [`host_game`], on a secret that the host has not seen.
pub fn host_drawn_game(store: &Store, id: Id, name: Name, puzzle: Puzzle, now: Now) {
    host_game(store, id, name, puzzle, now);
    if let Some(ranking) = store.ranking(id) {
        store.put(&Ranking { is_drawn: true, ..ranking });
    }
}

pub fn set_ranking_closed(store: &Store, id: Id, is_closed: bool) {
    if let Some(ranking) = store.ranking(id).filter(|ranking| ranking.is_closed() != is_closed) {
        store.put(&Ranking { closings: ranking.closings.saturating_add(1), ..ranking });
    }
}

/// Deals a host's puzzle to a guest, unless another is still playing it. `person` is their id, if
/// they are one of this phone's people.
pub fn deal_to_guest(
    store: &Store,
    id: Id,
    name: Name,
    person: Option<Id>,
    now: Now,
) -> Result<(), NameTaken> {
    let Some(ranking) = store.ranking(id).filter(|ranking| !ranking.is_closed()) else {
        return Ok(());
    };
    // A tap on their name and typing it are the same child.
    let namesake = store.people().iter().find(|known| known.is_called(&name)).map(|known| known.id);
    let ids = [person, namesake, Some(guest_id(id, &name))];
    if ranking.links.iter().any(|link| link.sender_id.is_some() && ids.contains(&link.sender_id)) {
        return Err(NameTaken);
    }
    if store.game_of(GameOwner::Guest, id).is_none() {
        let rival = ranking.host().map(|link| link.sender.clone());
        let game = SavedGame::new(GameOwner::Guest, id, name, ranking.puzzle, now);
        put_game(store, &SavedGame { rival, guest: person, ..game }, now);
    }
    Ok(())
}

/// Takes a guest's finished game away, since its screen shows the secret.
pub fn dismiss_guest(store: &Store, id: Id) {
    if store.game_of(GameOwner::Guest, id).is_some_and(|saved| saved.game.is_over()) {
        drop_guest(store, id);
    }
}

/// Drops the game of a guest who has left. They get no place in the ranking.
pub fn drop_guest(store: &Store, id: Id) {
    store.remove::<SavedGame>(Owned { owner: GameOwner::Guest, key: id });
}

/// Takes the links at `places` out of a ranking, or puts them back.
pub fn set_replies_out(store: &Store, id: Id, places: &[usize], is_out: bool) {
    if let Some(mut ranking) = store.ranking(id) {
        for place in places {
            ranking.set_out(*place, is_out);
        }
        store.put(&ranking);
    }
}

/// Makes one row of several that are one player's. The first stands, since they knew the secret
/// after it.
pub fn join_replies(store: &Store, id: Id, replies: &[Reply]) {
    let first = replies.iter().map(|reply| &reply.places).min();
    for later in replies.iter().filter(|reply| Some(&reply.places) != first) {
        set_replies_out(store, id, &later.places, true);
    }
}

pub(super) fn rank_guest(store: &Store, saved: &SavedGame, now: Now) {
    if let Some(mut ranking) = store.ranking(saved.id).filter(|_| saved.game.is_over()) {
        let sender = saved.guest.unwrap_or_else(|| guest_id(saved.id, &saved.name));
        ranking.receive(&Challenge::of(saved, Some(sender)), now.seconds);
        put_ranking(store, &ranking);
    }
}

pub(super) fn put_ranking(store: &Store, ranking: &Ranking) {
    store.put(ranking);
    if store.keys::<Ranking>().len() > RANKINGS_KEPT {
        let is_idle = |old: &&Ranking| {
            old.id != ranking.id && store.game(old.id).is_none_or(|saved| saved.game.is_over())
        };
        if let Some(oldest) = store.rankings().iter().filter(is_idle).min_by_key(|old| old.updated)
        {
            store.remove::<Ranking>(oldest.id);
        }
    }
}
