//! What `view!` expands to: real DOM nodes, kept up to date by Leptos's effects.
//!
//! The generic functions here only box their argument and pass it on, so each kind of work is
//! compiled once for the whole app. Effects and listeners belong to the current reactive owner,
//! and end with it.

mod flow;
mod reactive;
mod template;
mod value;
mod view;

pub use flow::{after_paint, keyed, when};
pub use reactive::{memo, watch};
pub use template::Template;
pub use view::{IntoView, View};
