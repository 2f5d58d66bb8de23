//! Five-a-side: two [`Team`]s and a seed make a [`Match`], whose log of [`Event`]s is all that the
//! screen and the [`MatchReport`] read.
//!
//! Match links must replay for ever, so the contests and the simulation can never change. Models 2
//! and 3 are model 1 plus [`Aiming`]; a new model must be added beside them.

mod advice;
mod aiming;
mod contest;
mod earnings;
mod event;
mod faces;
mod fixture;
mod league;
mod line_up;
mod pyramid;
mod recruits;
mod report;
mod rivals;
mod simulation;
mod tactics;
mod team;
mod training;

pub use advice::Trouble;
pub use aiming::{Aiming, Chance, Threat};
pub use contest::{Attributes, Contest};
pub use earnings::{AIM_POINTS, Earnings, SeasonAim};
pub use event::{Booking, ContestOutcome, Event, FULL_TIME, HALF_TIME, Side, Zone, score};
pub use fixture::{Change, Match};
pub use league::{Finish, League, Standing, Totals, rank};
pub use line_up::{RESERVES, fill_places, reserve, suitability, suits};
pub use pyramid::{CLUBS, Division, Entrant, Pyramid, ROUNDS};
pub use recruits::{RECRUIT_KINDS, Recruit, Talent, recruit_kind, recruits};
pub use report::{Duels, MatchReport, PlayerLine};
pub use rivals::{Character, Era, Rival};
pub use simulation::Simulation;
pub use tactics::{Formation, Plan, Tactics};
pub use team::{Badge, Footballer, PLACES, Team};
pub use training::{Drill, Training, starting_level};
