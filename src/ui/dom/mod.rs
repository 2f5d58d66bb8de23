//! What `view!` expands to: real DOM nodes, kept up to date by Leptos's effects.
//!
//! The generic functions here only box their argument and pass it on, so each kind of work is
//! compiled once for the whole app. Effects and listeners belong to the current reactive owner,
//! and end with it.

mod flow;
mod template;
mod value;
mod view;

pub use flow::{after_paint, keyed, when};
pub use template::Template;
pub use view::{IntoView, View};

use leptos::prelude::*;
use leptos::reactive::diagnostics::SpecialNonReactiveZone;

/// Runs `work` now, and again whenever a signal that it read changes.
pub fn watch(work: impl FnMut() + 'static) {
    watch_boxed(Box::new(work));
}

fn watch_boxed(mut work: Box<dyn FnMut()>) {
    let effect = RenderEffect::new(move |_| {
        // Components are built in here, and read the language and the store once, on purpose.
        let _quiet = SpecialNonReactiveZone::enter();
        work();
    });
    on_cleanup(move || drop(effect));
}
