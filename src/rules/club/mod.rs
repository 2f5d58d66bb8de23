//! Five-a-side: two [`Team`]s and a seed make a [`Match`], whose log of [`Event`]s is all that the
//! screen and the [`MatchReport`] read.
//!
//! Match links replay for ever, so the contests, the simulation and the rivals can never change: a
//! different model must be added beside this one. `docs/club.md` describes it.

mod advice;
mod contest;
mod event;
mod fixture;
mod league;
mod line_up;
mod pyramid;
mod report;
mod rivals;
mod simulation;
mod tactics;
mod team;

pub use advice::Trouble;
pub use contest::{Attributes, Contest};
pub use event::{Booking, ContestOutcome, Event, FULL_TIME, HALF_TIME, Side, Zone, score};
pub use fixture::{Change, Match};
pub use league::{Finish, League, Standing, Totals, rank};
pub use line_up::{fill_places, reserve, suitability};
pub use pyramid::{CLUBS, Division, Entrant, Pyramid, ROUNDS};
pub use report::{Duels, MatchReport, PlayerLine};
pub use rivals::{Character, Rival};
pub use simulation::Simulation;
pub use tactics::{Formation, Plan, Tactics};
pub use team::{Badge, Footballer, PLACES, Team};

/// The number of this model, which every team link and match link carries.
pub const MODEL: u8 = 1;
