//! A step's form, and the reason it was refused.

use leptos::context::Provider;
use leptos::ev::SubmitEvent;
use leptos::prelude::*;

use crate::browser::page;

/// Why a form was not accepted.
#[derive(Clone)]
pub struct Refusal {
    /// The `name` of the field at fault. `None` is the form as a whole.
    pub field: Option<&'static str>,
    pub message: String,
}

/// A form's last refusal. The form provides it to its fields as a context.
#[derive(Clone, Copy, Default)]
pub struct FormState(RwSignal<Option<Refusal>>);

impl FormState {
    /// Shows why the form was refused, if it was, and goes to the field at fault.
    pub fn report(self, outcome: Result<(), Refusal>) {
        if let Err(refusal) = &outcome {
            if let Some(field) = refusal.field {
                page::focus(&format!("[name='{field}']"));
            }
            request_animation_frame(|| page::reveal(":not(.actions) > .alert"));
        }
        self.show(outcome);
    }

    /// As [`FormState::report`], without moving the focus.
    pub fn show(self, outcome: Result<(), Refusal>) {
        self.0.try_set(outcome.err());
    }

    pub fn is_refused(self) -> bool {
        self.0.read_untracked().is_some()
    }

    /// An edit clears the last refusal.
    pub fn clear(self) {
        if self.is_refused() {
            self.0.set(None);
        }
    }

    pub(super) fn message_about(self, field: Option<&str>) -> Option<String> {
        self.0.get().filter(|refusal| refusal.field == field).map(|refusal| refusal.message)
    }
}

#[component]
pub fn Form(
    #[prop(into)] on_submit: Callback<(), Result<(), Refusal>>,
    /// Pass a state if the screen also needs the refusal outside the form.
    #[prop(optional)]
    state: FormState,
    #[prop(default = "step")] class: &'static str,
    children: Children,
) -> impl IntoView {
    let submit = move |event: SubmitEvent| {
        event.prevent_default();
        state.report(on_submit.run(()));
    };
    view! {
        <form class=class novalidate on:submit=submit on:input=move |_| state.clear()>
            <Provider value=state>{children()}</Provider>
        </form>
    }
}

/// The form's refusal, if it is about `field`.
#[component]
pub fn Alert(#[prop(optional)] field: Option<&'static str>) -> impl IntoView {
    let form = expect_context::<FormState>();
    let alert = move |message: String| {
        let id = field.map(|field| format!("{field}-alert"));
        view! { <p class="alert" role="alert" id=id prop:textContent=message></p> }
    };
    move || form.message_about(field).map(alert)
}

/// The one button that goes forward, kept under the thumb.
#[component]
pub fn Submit(label: &'static str, #[prop(optional)] children: Option<Children>) -> impl IntoView {
    view! {
        <div class="actions">
            <Alert />
            {children.map(|children| children())}
            <button type="submit" class="button primary">{label}</button>
        </div>
    }
}
