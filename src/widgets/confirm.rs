//! The dialog that confirms an irreversible action, or asks the player to choose.

use leptos::html;
use leptos::prelude::*;

use super::text::use_text;
use super::{Button, Keyed};
use crate::context::{Answer, Question, use_dialog};

#[component]
pub fn ConfirmDialog() -> impl IntoView {
    let dialog = use_dialog();
    view! {
        <Keyed value=move || dialog.question() let:question>
            {question.map(|question| view! { <QuestionDialog question /> })}
        </Keyed>
    }
}

/// A native modal dialog: it traps the focus, closes on Escape and gives the focus back.
#[component]
fn QuestionDialog(question: Question) -> impl IntoView {
    let dialog = use_dialog();
    let t = use_text();
    let element = NodeRef::<html::Dialog>::new();
    element.on_load(|element| _ = element.show_modal());
    let close = move || {
        if let Some(element) = element.get() {
            element.close();
        }
        dialog.dismiss();
    };
    let button = move |Answer { label, action }, class| {
        let answer = move |_| {
            close();
            action();
        };
        view! { <Button label class on:click=answer /> }
    };
    let yes_class = if question.is_dangerous { "button danger" } else { "button primary" };
    view! {
        <dialog node_ref=element aria-labelledby="question" on:close=move |_| dialog.dismiss()>
            <p id="question" prop:textContent=question.text></p>
            <div class="row">
                <Button label=t.cancel on:click=move |_| close() />
                {question.alternative.map(|answer| button(answer, "button"))}
                {button(question.yes, yes_class)}
            </div>
        </dialog>
    }
}
