//! A short season played from a build, and the styles that do well in it.
//!
//! Saved players and links are checked against this model, so it can never change: a different
//! model must be added beside it. `docs/season.md` describes it.

mod odds;
mod seen;
mod simulation;
mod style;

pub use seen::SeasonsSeen;
pub use simulation::{MATCHES, Moment, SimulatedMatch, SimulatedSeason, TeamRecord};
pub use style::Style;
