//! Sur Cent: two games that live between 0 and 100.
//!
//! | module | job |
//! |---|---|
//! | [`rules`] | the games, as plain values |
//! | [`storage`] | records of any kind, and the envelope of links |
//! | [`route`] | addresses, parsed and printed |
//! | [`browser`] | wrappers for the browser APIs that no library covers |
//! | [`context`] | what every screen needs: the saves, the router, the clock |
//! | [`widgets`] | buttons, forms, dialogs, and their words |
//! | [`features`] | a folder per feature: its records, commands, links, words and screens |
//! | [`app`] | the root component, which loads a feature's code when it is needed |
//!
//! Each module uses only the modules above it. Data flows one way: an event runs a command, the
//! command applies a rule and saves the result, and the view follows the records that it has read.

#![warn(clippy::disallowed_methods)]

pub mod app;
pub mod browser;
pub mod context;
pub mod features;
pub mod route;
pub mod rules;
pub mod storage;
pub mod widgets;
