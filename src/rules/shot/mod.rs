//! A shot is a short guessing game: the goal is the 0 to 100 line, and the secret is a [`Gap`] that
//! the keeper cannot reach.
//!
//! Links replay for ever, so how a shot is dealt can never change. A new keeper goes beside the
//! others.

mod attempt;
mod deal;
mod duel;
mod gap;
mod keeper;
mod keeping;
mod ladder;
mod shootout;

pub use attempt::{GoalHint, Shot, ShotOutcome, Touch};
pub use deal::Scenery;
pub use duel::{DUEL_WIDTH, Duel, DuelOrder, Duellist, Role, Turn};
pub use gap::{GAP_WIDTHS, GOAL_LINE, Gap, Habit, Stretch, model_2_width};
pub use keeper::{Gesture, HOT, Keeper, KeeperKind, SLIDE, WARM};
pub use keeping::{Keeping, SearchStyle};
pub use ladder::{GOALS_TO_WIN, Ladder, Rung};
pub use shootout::{SHOOTOUT_SHOTS, Shootout, card_bonus};
