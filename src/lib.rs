//! Sur Cent: two games that live between 0 and 100.
//!
//! | module | job | uses |
//! |---|---|---|
//! | [`rules`] | the games, as plain values | nothing of the app |
//! | [`save`] | what is stored and shared | `rules` |
//! | [`text`] | French and English | `rules`, `save` |
//! | [`route`] | addresses, parsed and printed | `rules`, `save` |
//! | [`browser`] | what no library covers of the browser | `save` |
//! | [`ui`] | Leptos components | everything |
//!
//! Data flows one way: an event runs a command, the command applies a rule and saves the result,
//! and the view follows the signals that hold it. Only `browser` and `ui` need a browser; the rest
//! is tested natively.

pub mod browser;
pub mod route;
pub mod rules;
pub mod save;
pub mod text;
pub mod ui;
