//! Views that are built again only when they must be, so that they keep their focus and animations.

use std::sync::Arc;

use leptos::prelude::{Get, RwSignal, Set, untrack};

use super::{IntoView, View, memo};
use crate::browser::events;

/// Builds `view` again when `key` changes, and for no other signal that it reads.
pub fn keyed(
    key: impl Fn() -> String + Send + Sync + 'static,
    view: impl Fn() -> View + 'static,
) -> View {
    keyed_boxed(Box::new(key), Box::new(view))
}

/// Shows `view` while `condition` holds.
pub fn when(
    condition: impl Fn() -> bool + Send + Sync + 'static,
    view: impl Fn() -> View + 'static,
) -> View {
    when_boxed(Box::new(condition), Box::new(view))
}

/// Shows `view` once the rest of its screen is painted, for something slow that can wait a frame.
pub fn after_paint(view: impl Fn() -> View + 'static) -> View {
    let is_painted = RwSignal::new(false);
    events::after_paint(move || _ = is_painted.try_set(true));
    (move || is_painted.get().then(&view)).into_view()
}

type Source<T> = Box<dyn Fn() -> T + Send + Sync>;

fn keyed_boxed(key: Source<String>, view: Box<dyn Fn() -> View>) -> View {
    let key = memo(key);
    let current = move || {
        key.get();
        untrack(&view)
    };
    current.into_view()
}

fn when_boxed(condition: Source<bool>, view: Box<dyn Fn() -> View>) -> View {
    let condition = Arc::new(condition);
    let key = Arc::clone(&condition);
    keyed(move || key().to_string(), move || if condition() { view() } else { View::empty() })
}
