//! Commands that start a hosted game, deal it to guests and correct its ranking.

use crate::features::guess::commands::{drop_guest, guest_id, put_game, rank_guest};
use crate::features::guess::link::Challenge;
use crate::features::guess::records::{Contender, GuessQueries, Ranking, Reply, SavedGame, Score};
use crate::features::people::commands::NameTaken;
use crate::features::people::records::{GameOwner, PeopleQueries};
use crate::rules::guess::Puzzle;
use crate::rules::name::Name;
use crate::storage::{Id, Now, Store};

/// Starts a game for a group, on a secret that the host picked.
pub fn host_game(store: &Store, id: Id, name: Name, puzzle: Puzzle, now: Now) {
    let sender = Contender { name, score: Score::Host };
    let mut ranking = Ranking { is_hosted: true, ..Ranking::new(id, puzzle) };
    let link = Challenge { id, puzzle, sender, sender_id: None, named: 0, guesses: Vec::new() };
    ranking.receive(&link, now.seconds);
    store.put(&ranking);
}

/// Like [`host_game`], but the app drew the secret and the host has not seen it.
pub fn host_drawn_game(store: &Store, id: Id, name: Name, puzzle: Puzzle, now: Now) {
    host_game(store, id, name, puzzle, now);
    if let Some(ranking) = store.ranking(id) {
        store.put(&Ranking { is_drawn: true, ..ranking });
    }
}

pub fn set_ranking_closed(store: &Store, id: Id, is_closed: bool, now: Now) {
    let Some(before) = store.ranking(id) else { return };
    // Before reopening too: a guest who has seen the secret must not finish their game.
    if before.is_closed() {
        end_guests_game(store, id, now);
    }
    if before.is_closed() == is_closed {
        return;
    }
    if let Some(ranking) = store.ranking(id) {
        store.put(&Ranking { closings: ranking.closings.saturating_add(1), ..ranking });
    }
    end_guests_game(store, id, now);
}

/// Ends a guest's unfinished game if the ranking is closed, since the secret has been shown. The
/// guest's result is set aside, and the host can put it back.
fn end_guests_game(store: &Store, id: Id, now: Now) {
    if !store.ranking(id).is_some_and(|ranking| ranking.is_closed()) {
        return;
    }
    if let Some(mut saved) = store.game_of(GameOwner::Guest, id).filter(SavedGame::is_under_way) {
        saved.game.give_up();
        rank_guest(store, &saved, now);
    }
    drop_guest(store, id);
}

/// Starts the host's puzzle for a guest, unless another guest is still playing. `person` is the
/// guest's id, if the guest is one of this phone's people.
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
    // A child is the same guest whether their name was tapped or typed.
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

/// Takes the links at `places` out of a ranking, or puts them back.
pub fn set_replies_out(store: &Store, id: Id, places: &[usize], is_out: bool) {
    if let Some(mut ranking) = store.ranking(id) {
        for place in places {
            ranking.set_out(*place, is_out);
        }
        store.put(&ranking);
    }
}

/// Joins several rows that belong to one player. Only the first reply is kept in the ranking, since
/// the player knew the secret afterwards.
pub fn join_replies(store: &Store, id: Id, replies: &[Reply]) {
    let first = replies.iter().map(|reply| &reply.places).min();
    for later in replies.iter().filter(|reply| Some(&reply.places) != first) {
        set_replies_out(store, id, &later.places, true);
    }
}
