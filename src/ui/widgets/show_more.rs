//! The end of a long list, which asks for more rows as it comes near.

use leptos::html;
use leptos::prelude::*;

use super::{Keyed, use_near_viewport};
use crate::ui::state::use_text;

/// Rows are built this many at a time.
pub const BATCH: usize = 12;

#[component]
pub fn ShowMore(rows_wanted: RwSignal<usize>, #[prop(into)] count: Signal<usize>) -> impl IntoView {
    // A new button for each batch, since one that stays in view would not come into view again.
    let rows_before_more = move || Some(rows_wanted.get()).filter(|wanted| *wanted < count.get());
    view! {
        <Keyed value=rows_before_more let:rows>
            {rows.map(|_| view! { <More rows_wanted /> })}
        </Keyed>
    }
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
