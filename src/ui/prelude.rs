//! Leptos's prelude, with this app's `view!` in place of Leptos's own, and the app's state.

pub use lean_view::view;
pub use leptos::prelude::*;

pub use super::app::{App, use_app, use_text};
pub use super::dom::{IntoView, View, after_paint, keyed, memo, watch, when};
