//! A shot is a short guessing game: the goal is the 0 to 100 line, and the secret is a [`Gap`] that
//! the keeper cannot reach.
//!
//! Links replay for ever, so how a shot is dealt can never change. `docs/shots.md` describes it.

mod attempt;
mod gap;
mod shootout;

pub use attempt::{Keeper, Shot, ShotOutcome};
pub use gap::{GAP_WIDTHS, GOAL_LINE, Gap, Habit, USUAL_WIDTH, gap_width};
pub use shootout::{SHOOTOUT_SHOTS, Shootout, shootout_width};
