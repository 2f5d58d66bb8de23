//! A step's form, its text fields, and the refusal that they share.

use crate::browser::{events, page};
use crate::ui::app::AppState;
use crate::ui::prelude::*;

/// Why a form was not accepted.
#[derive(Clone)]
pub struct Refusal {
    /// The `name` of the field at fault, or `""` for the form as a whole.
    pub field: &'static str,
    pub message: String,
}

/// What a text field shows, and where an edit goes.
#[derive(Clone, Copy)]
pub struct Typed {
    value: Signal<String>,
    set: Callback<String>,
}

impl Typed {
    pub fn new(
        value: impl Fn() -> String + Send + Sync + 'static,
        set: impl Fn(String) + Send + Sync + 'static,
    ) -> Self {
        Self { value: Signal::derive(value), set: Callback::new(set) }
    }

    pub fn get(self) -> String {
        self.value.get()
    }

    pub fn set(self, text: &str) {
        self.set.run(text.to_owned());
    }
}

impl AppState {
    fn refusal_about(&self, field: &str) -> Option<String> {
        self.refusal.get().filter(|refusal| refusal.field == field).map(|refusal| refusal.message)
    }

    /// Shows why the form was refused, if it was, and goes to the field at fault.
    pub fn answer(&self, outcome: Result<(), Refusal>) {
        if let Err(Refusal { field, .. }) = &outcome {
            page::focus(&format!("[name='{field}']"));
            events::after(0, || page::reveal(":not(.actions) > .alert"));
        }
        self.refusal.set(outcome.err());
    }

    /// An edit clears the last refusal.
    pub fn clear_refusal(&self) {
        if self.refusal.read_untracked().is_some() {
            self.refusal.set(None);
        }
    }
}

#[component]
pub fn Form(
    on_submit: Callback<(), Result<(), Refusal>>,
    #[prop(default = "step")] class: &'static str,
    children: View,
) -> View {
    let app = use_app();
    app.clear_refusal();
    let submit = move |event: leptos::ev::SubmitEvent| {
        event.prevent_default();
        app.answer(on_submit.run(()));
    };
    view! {
        <form class=class novalidate on:submit=submit on:input=move |_| app.clear_refusal()>
            {children}
        </form>
    }
}

/// The form's refusal, if it is about `field`.
#[component]
pub fn Alert(#[prop(default = "")] field: &'static str) -> View {
    let app = use_app();
    let alert = move |message: String| {
        view! { <p class="alert" role="alert" id=format!("{field}-alert")>{message}</p> }
    };
    view! { {move || app.refusal_about(field).map(alert)} }
}

/// The one button that goes forward, kept under the thumb.
#[component]
pub fn Submit(label: &'static str, #[prop(optional)] children: Option<View>) -> View {
    view! {
        <div class="actions">
            <Alert />
            {children}
            <button type="submit" class="button primary">{label}</button>
        </div>
    }
}

/// Numbers are typed as text: `type="number"` hides what was typed when it cannot read it.
#[component]
pub fn TextInput(
    name: &'static str,
    typed: Typed,
    #[prop(default = "numeric")] mode: &'static str,
) -> View {
    let app = use_app();
    view! {
        <input
            type="text"
            id=name
            name=name
            inputmode=mode
            dir=if mode == "text" { "auto" } else { "ltr" }
            autocomplete="off"
            spellcheck="false"
            aria-invalid=move || app.refusal_about(name).is_some()
            aria-describedby=format!("{name}-alert {name}-note")
            prop:value=move || typed.get()
            on:input=move |event| typed.set(&event_target_value(&event))
            on:focus=move |event| {
                // A number is nearly always replaced, not edited.
                if mode == "numeric" {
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
    typed: Typed,
    #[prop(default = "numeric")] mode: &'static str,
    #[prop(optional)] note: String,
) -> View {
    view! {
        <div class="field">
            <label for=name>{label}</label>
            <small id=format!("{name}-note")>{note}</small>
            <TextInput name typed mode />
            <Alert field=name />
        </div>
    }
}
