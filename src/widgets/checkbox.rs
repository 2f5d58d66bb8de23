//! A checkbox whose whole line takes the tap.

use leptos::prelude::*;

#[component]
pub fn Checkbox(
    name: &'static str,
    #[prop(into)] checked: Signal<bool>,
    on_change: Callback<bool>,
    children: Children,
) -> impl IntoView {
    view! {
        <label class="check">
            <input
                type="checkbox"
                name=name
                prop:checked=move || checked.get()
                on:change=move |event| on_change.run(event_target_checked(&event))
            />
            {children()}
        </label>
    }
}
