//! The records of shoot-outs and duels. A person's ladder is computed from their shoot-outs.

mod duel;
mod shootout;

pub use self::duel::{DuelQueries, SavedDuel, Seat};
pub use self::shootout::{SavedShootout, ShootoutQueries};
use crate::storage::Setting;

pub const MUTED: Setting<bool> = Setting::new("muted");
