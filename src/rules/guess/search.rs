//! How a group closed in on one secret, attempt by attempt, beside the coach.

use super::{Candidates, Coach, Game, Hint, Puzzle};
use crate::rules::sort::sort_by;

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct SearchStep {
    /// The guesses of the players who were still playing.
    pub guesses: Vec<u16>,
    /// The median count of candidates left after this attempt. A player who has won counts as 0.
    pub left: usize,
    /// `None` once the coach has finished.
    pub coach_guess: Option<u16>,
    pub coach_left: usize,
}

fn left_after(game: &Game, attempts: usize) -> usize {
    let mut clues = game.clues();
    clues.truncate(attempts);
    let is_found = clues.iter().any(|clue| clue.hint == Hint::Found);
    if is_found { 0 } else { Candidates::new(game.setup(), clues).count() }
}

/// A step for each attempt that anyone made, the coach included.
pub fn search_steps(puzzle: Puzzle, games: &[Game]) -> Vec<SearchStep> {
    let perfect = Coach::new().play(puzzle);
    let step = |attempt: usize| {
        let mut left: Vec<_> = games.iter().map(|game| left_after(game, attempt + 1)).collect();
        sort_by(&mut left, Ord::cmp);
        SearchStep {
            guesses: games.iter().filter_map(|game| game.guesses().get(attempt).copied()).collect(),
            left: left[left.len() / 2],
            coach_guess: perfect.guesses().get(attempt).copied(),
            coach_left: left_after(&perfect, attempt + 1),
        }
    };
    let Some(longest) = games.iter().map(|game| game.guesses().len()).max() else {
        return Vec::new();
    };
    (0..longest.max(perfect.guesses().len())).map(step).collect()
}
