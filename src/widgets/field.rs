//! Text fields.

use leptos::ev::KeyboardEvent;
use leptos::prelude::*;
use strum::IntoStaticStr;
use web_sys::HtmlInputElement;

use super::{Alert, FormState, aria_flag};
use crate::browser::page;
use crate::rules::keyboard::azerty_digit;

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
    let type_digit = move |event: KeyboardEvent| {
        if mode == InputMode::Numeric
            && let Some(digit) = unshifted_digit(&event)
        {
            event.prevent_default();
            on_input.run(insert(&event_target(&event), digit));
            form.clear();
        }
    };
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
            on:keydown=type_digit
            on:focus=move |event| {
                // A number is nearly always replaced, not edited.
                if mode == InputMode::Numeric {
                    page::select_text(&event);
                }
            }
        />
    }
}

/// The digit of an AZERTY key that was pressed on its own.
pub fn unshifted_digit(event: &KeyboardEvent) -> Option<char> {
    let is_shortcut = event.ctrl_key() || event.meta_key() || event.alt_key();
    if is_shortcut { None } else { azerty_digit(&event.key(), &event.code()) }
}

/// Types `digit` at the caret, and gives the field's new text.
fn insert(field: &HtmlInputElement, digit: char) -> String {
    let caret = field.selection_start().ok().flatten().unwrap_or(0) + 1;
    _ = field.set_range_text(&digit.to_string()).and(field.set_selection_range(caret, caret));
    field.value()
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
