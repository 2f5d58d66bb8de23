//! Text fields.

use leptos::prelude::*;
use strum::IntoStaticStr;

use super::{Alert, FormState, aria_flag};
use crate::browser::page;

/// Which keyboard the phone shows.
#[derive(Clone, Copy, Default, PartialEq, IntoStaticStr)]
#[strum(serialize_all = "lowercase", const_into_str)]
pub enum InputMode {
    #[default]
    Numeric,
    Text,
    Url,
    Search,
    None,
}

/// Numbers are typed as text: `type="number"` hides what was typed when it cannot read it.
#[component]
pub fn TextInput(
    name: &'static str,
    #[prop(into)] value: Signal<String>,
    on_input: Callback<String>,
    #[prop(optional)] mode: InputMode,
) -> impl IntoView {
    let form = use_context::<FormState>().unwrap_or_default();
    view! {
        <input
            type="text"
            id=name
            name=name
            inputmode=mode.into_str()
            dir=if mode == InputMode::Text { "auto" } else { "ltr" }
            autocomplete="off"
            spellcheck="false"
            aria-invalid=move || aria_flag(form.message_about(Some(name)).is_some())
            aria-describedby=format!("{name}-alert {name}-note")
            prop:value=move || value.get()
            on:input=move |event| on_input.run(event_target_value(&event))
            on:focus=move |event| {
                // A number is nearly always replaced, not edited.
                if mode == InputMode::Numeric {
                    page::select_text(&event);
                }
            }
        />
    }
}

#[component]
pub fn TextField(
    name: &'static str,
    label: &'static str,
    #[prop(into)] value: Signal<String>,
    on_input: Callback<String>,
    #[prop(optional)] mode: InputMode,
    #[prop(optional)] note: String,
) -> impl IntoView {
    let is_in_a_form = use_context::<FormState>().is_some();
    view! {
        <div class="field">
            <label for=name>{label}</label>
            <small id=format!("{name}-note")>{note}</small>
            <TextInput name value on_input mode />
            {is_in_a_form.then(|| view! { <Alert field=name /> })}
        </div>
    }
}
