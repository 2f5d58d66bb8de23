//! Delays a slow part of a screen by one frame.

use leptos::prelude::*;

use crate::browser::page;

/// Shows its children once the rest of the screen is painted.
#[component]
pub fn AfterPaint(children: ChildrenFn) -> impl IntoView {
    let is_painted = RwSignal::new(false);
    page::after_paint(move || _ = is_painted.try_set(true));
    view! { <Show when=move || is_painted.get()>{children()}</Show> }
}
