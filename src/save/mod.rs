//! What is stored and shared. Every format is versioned and kept for ever (`docs/formats.md`), and
//! whatever comes in is checked by the rules. Nothing here touches the browser: the [`Store`] is
//! given a [`Backend`].

pub mod backup;
mod checksum;
mod id;
pub mod json;
pub mod link;
mod record;
pub mod statistics;
mod store;

pub use id::Id;
pub use record::{
    Colour, Fault, Kind, Language, Look, Outcome, Record, Results, Rival, SavedDraft, SavedGame,
    SavedPlayer, Setting, Theme,
};
pub use store::{Backend, Damage, Report, Store};

use crate::rules::calendar::Day;

/// The time, as the phone has it.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Now {
    /// Since 1970, UTC. It orders things.
    pub seconds: u32,
    /// The player's own date.
    pub day: Day,
}
