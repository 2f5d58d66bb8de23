//! The guessing game: a [`Setup`] is picked, a [`Puzzle`] is drawn, a [`Game`] takes the guesses.

mod candidates;
mod coach;
mod daily;
mod game;
mod mode;
mod puzzle;
mod search;
mod skill;
mod solver;
mod story;
mod tally;

pub use candidates::{Candidates, Fit, Run};
pub use coach::{Coach, Judgement, Remark};
pub use daily::Daily;
pub use game::{Clue, Game, GuessError, Status};
pub use mode::Mode;
pub use puzzle::{Difficulty, Hint, MAX_BOUNDS, N_MAX, Puzzle, Setup, Variant};
pub use search::{SearchStep, search_steps};
pub use skill::{Assessment, GOOD_SKILL};
pub use solver::{Shape, Solver};
pub use story::{LEVELS, Story};
pub use tally::{MOST_ATTEMPTS, Tally};
