//! Checks a pupil's own program for the two exercises.
//!
//! For the creator, [`read_sheets`] finds the sheets in its output and [`mark`] marks each. For the
//! guessing game, [`test_guessing`] says what to type and judges the answers.
//!
//! Figures are doubles here, unlike in the rest of the rules, because pupils' programs use them.

mod budgets;
mod coverage;
mod marking;
mod marks;
mod reader;
mod scores;
mod tester;
mod tokens;

pub use self::coverage::{Untried, untried};
pub use self::marking::{MarkedSheet, mark};
pub use self::marks::{Cause, Mark, Mistake, Part, Working};
pub use self::reader::{LONGEST_OUTPUT, PrintedSheet, read_sheets};
pub use self::tester::{
    Answer, Exchange, Finding, GameRule, N_MAX_BOUNDS, Progress, Prompt, Typed, test_guessing,
};
