//! The end of a long list, which asks for more rows as it comes near.

use leptos::html;
use leptos::prelude::*;

use super::text::use_text;
use super::use_near_viewport;

/// Rows are built this many at a time.
pub const BATCH: usize = 12;

#[component]
pub fn ShowMore(rows_wanted: RwSignal<usize>, #[prop(into)] count: Signal<usize>) -> impl IntoView {
    // Rebuild the button for each batch: the observer fires only when it enters the viewport.
    move || (rows_wanted.get() < count.get()).then(|| view! { <More rows_wanted /> })
}

#[component]
fn More(rows_wanted: RwSignal<usize>) -> impl IntoView {
    let t = use_text();
    let button = NodeRef::<html::Button>::new();
    let is_near = use_near_viewport(button);
    let show_more = move || *rows_wanted.write() += BATCH;
    Effect::new(move || {
        if is_near.get() {
            show_more();
        }
    });
    view! {
        <button node_ref=button type="button" class="button more" on:click=move |_| show_more()>
            {t.show_more}
        </button>
    }
}
