//! Commands that save, play and prune guessing games, and record their results.

use std::cmp::Reverse;

use super::rank_guest;
use crate::features::guess::records::{
    CURRENT_GAME, GameId, GuessQueries, LIAR_TAUGHT, Outcomes, Results, SavedGame, TYPED_GUESS,
};
use crate::features::people::commands::PersonChange;
use crate::features::people::records::{GameOwner, Owned};
use crate::rules::calendar::Month;
use crate::rules::guess::Game;
use crate::rules::sort::sort_by_key;
use crate::storage::{Id, Now, Record, Records, Store};

/// How many finished games are kept per person. An older game keeps only its line in the results.
const GAMES_KEPT: usize = 30;

/// Saves a game. A finished game is also added to the results, or to the ranking for a guest.
pub fn put_game(store: &Store, game: &SavedGame, now: Now) {
    if game.owner == GameOwner::Guest {
        rank_guest(store, game, now);
    } else if let Some(results) = results_counting(store, game, now) {
        store.put(&results);
    }
    store.put(game);
}

/// Applies a move to the stored copy of a game, since another tab may have played in it.
pub fn play_move(
    store: &Store,
    owner: GameOwner,
    id: Id,
    now: Now,
    make_move: impl FnOnce(&mut Game),
) {
    if let Some(mut saved) = store.game_of(owner, id) {
        make_move(&mut saved.game);
        put_game(store, &saved, now);
    }
}

/// Returns the month's results with `game` added, or `None` if it is unfinished or already counted.
pub fn results_counting(store: &Store, game: &SavedGame, now: Now) -> Option<Results> {
    let mut outcome = game.outcome(now.seconds)?;
    let mut results = store.results(game.owner, game.day().month());
    if results.outcomes.iter().any(|counted| counted.id == game.id) {
        return None;
    }
    // `ended` must keep increasing, even if the clock was once ahead: streaks rely on that order.
    let is_later = |month: &Owned<Month>| month.key > now.day.month();
    let was_ahead =
        store.keys::<Results>().iter().any(is_later).then(|| store.outcomes_of(game.owner));
    let earlier = was_ahead.as_ref().map_or(&results.outcomes[..], Outcomes::as_slice);
    if let Some(latest) = earlier.iter().map(|counted| counted.ended).max() {
        outcome.ended = outcome.ended.max(latest.saturating_add(1));
    }
    results.outcomes.push(outcome);
    Some(results)
}

/// Deletes all but the newest [`GAMES_KEPT`] finished games, and likewise for games without a
/// guess. A waiting challenge, the game at `#/guess`, the game `on_screen` and the daily puzzles
/// from yesterday on are always kept.
pub fn prune_games(store: &Store, on_screen: Id, now: Now) {
    let current = store.setting(CURRENT_GAME);
    let is_in_use = |id: Id| {
        id == on_screen
            || Some(id) == current
            || id.daily().is_some_and(|daily| daily.day() >= now.day.previous())
    };
    let (mut finished, mut looked_at): (Vec<_>, Vec<_>) =
        store.games().into_iter().partition(|saved| saved.game.is_over());
    looked_at.retain(|saved| saved.game.guesses().is_empty() && saved.rival.is_none());
    if finished.len() > GAMES_KEPT {
        let outcomes = store.outcomes();
        sort_by_key(&mut finished, |saved| {
            Reverse(outcomes.of_game(saved.id).map(|outcome| outcome.ended))
        });
    }
    for old in finished.iter().skip(GAMES_KEPT).chain(looked_at.iter().skip(GAMES_KEPT)) {
        if !is_in_use(old.id) {
            store.remove::<SavedGame>(old.key());
        }
    }
}

/// Brings a person's games and settings up to date after a change to the person.
pub fn follow_person(store: &Store, change: PersonChange) {
    match change {
        PersonChange::Renamed(person) => {
            for saved in store.games_of(person.owner()) {
                store.put(&SavedGame { name: person.name.clone(), ..saved });
            }
        }
        PersonChange::Removed(owner) => {
            for game in store.keys::<SavedGame>().into_iter().filter(|game| game.owner == owner) {
                store.remove::<SavedGame>(game);
            }
            for month in store.keys::<Results>().into_iter().filter(|month| month.owner == owner) {
                store.remove::<Results>(month);
            }
        }
        PersonChange::TookTheTurn(owner) => {
            let games = store.games_of(owner);
            let free_play =
                games.iter().find(|saved| saved.id.daily().is_none() && saved.rival.is_none());
            let unfinished = free_play.filter(|saved| !saved.game.is_over());
            store.set(CURRENT_GAME, unfinished.map(|saved| saved.id));
            store.set(TYPED_GUESS, None);
            store.set(LIAR_TAUGHT, games.iter().any(|saved| saved.game.has_met_the_liar()));
        }
    }
}
