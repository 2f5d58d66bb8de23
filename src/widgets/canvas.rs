//! Frees a canvas's pixels, and reports when the browser has lost them.

use leptos::ev;
use leptos::html::Canvas;
use leptos::prelude::*;
use leptos_use_event_listener::use_event_listener;

use crate::browser::canvas;

/// Frees the pixels on cleanup, since iOS caps canvas memory and is slow to collect it. The
/// returned trigger fires when the browser has lost the pixels and they must be redrawn.
pub fn use_canvas(node_ref: NodeRef<Canvas>) -> Trigger {
    on_cleanup(move || {
        if let Some(element) = node_ref.try_get_untracked().flatten() {
            canvas::resize(&element, canvas::EMPTY);
        }
    });
    let lost = Trigger::new();
    _ = use_event_listener(node_ref, ev::Custom::<ev::Event>::new("contextrestored"), move |_| {
        lost.notify();
    });
    lost
}
