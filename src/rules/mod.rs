//! The games as plain values. Nothing here knows of Leptos, the browser, the clock or any
//! language: the RNG is passed in, and an error is an enum that `text` puts into words.

pub mod calendar;
pub mod check;
pub mod club;
pub mod colour;
pub mod dice;
pub mod face;
pub mod guess;
pub mod keyboard;
pub mod language;
pub mod name;
pub mod number;
pub mod player;
pub mod season;
pub mod shot;
pub mod sort;
pub mod spreadsheet;
