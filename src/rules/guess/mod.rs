//! The guessing game: a [`Setup`] is picked, a [`Puzzle`] is drawn, a [`Game`] takes the guesses.

mod candidates;
mod game;
mod mode;
mod puzzle;

pub use candidates::{Candidates, Fit, Run};
pub use game::{Clue, Game, GuessError, Status};
pub use mode::Mode;
pub use puzzle::{Difficulty, Hint, MAX_BOUNDS, N_MAX, Puzzle, Setup, Variant};
