//! The games as plain values. Nothing here knows of Leptos, the browser, the clock or any
//! language: chance is passed in, and a refusal is an enum for someone else to put into words.

pub mod calendar;
pub mod dice;
pub mod guess;
mod keyed;
pub mod name;
pub mod number;
pub mod order;
pub mod player;
pub mod season;

pub use keyed::Keyed;
pub(crate) use keyed::keyed_enum;
