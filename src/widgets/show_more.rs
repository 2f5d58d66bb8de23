//! The end of a long list, which asks for more rows as it comes near.

use leptos::html;
use leptos::prelude::*;

use super::text::use_text;
use super::use_near_viewport;

/// Rows are built this many at a time.
pub const BATCH: usize = 12;

#[component]
pub fn ShowMore(rows_wanted: RwSignal<usize>, #[prop(into)] count: Signal<usize>) -> impl IntoView {
    // Each batch observes the button anew, since one that stays in view would not come into view again.
    move || (rows_wanted.get() < count.get()).then(|| view! { <More rows_wanted /> })
}

#[component]
fn More(rows_wanted: RwSignal<usize>) -> impl IntoView {
    let (t, button) = (use_text(), NodeRef::<html::Button>::new());
    let (is_near, show_more) = (use_near_viewport(button), move || *rows_wanted.write() += BATCH);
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
