//! Guessing games and their results.

use super::rankings::rank_guest;
use crate::features::guess::records::{
    CURRENT_GAME, GameId, GameOwner, GuessQueries, Outcomes, Owned, Results, SavedGame,
};
use crate::rules::calendar::Month;
use crate::rules::guess::Game;
use crate::storage::{Id, Now, Record, Records, Store};

/// Older finished games keep only their line in the results.
const FINISHED_GAMES_KEPT: usize = 30;

/// Saves a game and, if it is over, counts it once.
pub fn put_game(store: &Store, game: &SavedGame, now: Now) {
    if game.owner == GameOwner::Guest {
        rank_guest(store, game, now);
    } else if let Some(results) = results_counting(store, game, now) {
        store.put(&results);
    }
    store.put(game);
}

/// Makes a move in a game as it is stored now, since another tab may have played.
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

/// Its month's results with `game` added. `None` if it is not over, or is counted already.
pub fn results_counting(store: &Store, game: &SavedGame, now: Now) -> Option<Results> {
    let mut outcome = game.outcome(now.seconds)?;
    let mut results = store.results(game.owner, game.day().month());
    if results.outcomes.iter().any(|counted| counted.id == game.id) {
        return None;
    }
    // Streaks follow the order of play, even if the clock was once ahead.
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

/// Drops the oldest games that are finished or were only looked at. A challenge that waits, the
/// game at `#/guess`, the one `on_screen` and the daily puzzles from yesterday on always stay.
pub fn prune_games(store: &Store, on_screen: Id, now: Now) {
    let current = store.setting(CURRENT_GAME);
    let is_idle = |saved: &SavedGame| {
        saved.game.is_over() || (saved.game.guesses().is_empty() && saved.rival.is_none())
    };
    let is_in_use = |id: Id| {
        id == on_screen
            || Some(id) == current
            || id.daily().is_some_and(|daily| daily.day() >= now.day.previous())
    };
    for old in store.games().into_iter().filter(is_idle).skip(FINISHED_GAMES_KEPT) {
        if !is_in_use(old.id) {
            store.remove::<SavedGame>(old.key());
        }
    }
}
