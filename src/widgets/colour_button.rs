//! The browser's colour picker, as a button.

use leptos::prelude::*;

use crate::rules::colour::Colour;

#[component]
pub fn ColourButton(
    label: &'static str,
    #[prop(into)] value: Signal<Colour>,
    on_pick: Callback<Colour>,
) -> impl IntoView {
    let pick = move |event| {
        if let Ok(colour) = event_target_value(&event).parse() {
            on_pick.run(colour);
        }
    };
    view! {
        <label class="button">
            <input type="color" prop:value=move || value.get().to_string() on:change=pick />
            {label}
        </label>
    }
}
