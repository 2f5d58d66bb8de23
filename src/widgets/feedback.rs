//! The status or error message of a background job.

use leptos::html;
use leptos::prelude::*;

use super::text::CommonText;
use crate::browser::page;
use crate::context::Saves;

#[derive(Clone, PartialEq)]
pub enum Message {
    Status(String),
    Error(String),
}

impl Message {
    /// The `success` message, or an error if storage has refused a change.
    pub fn of_saving(saves: Saves, success: String, t: &CommonText) -> Self {
        if saves.is_losing_data() {
            Self::Error(t.only_in_memory.to_owned())
        } else {
            Self::Status(success)
        }
    }
}

#[component]
pub fn Feedback(#[prop(into)] message: Signal<Option<Message>>) -> impl IntoView {
    let status = Memo::new(move |_| match message.get() {
        Some(Message::Status(text)) => text,
        _ => String::new(),
    });
    let error = Memo::new(move |_| match message.get() {
        Some(Message::Error(text)) => Some(text),
        _ => None,
    });
    view! {
        // A status is announced only if its element was there before its text.
        <p class="status" role="status" prop:textContent=move || status.get()></p>
        {move || error.get().map(|text| view! { <ErrorMessage text /> })}
    }
}

/// An error that scrolls into view, since the player may be looking elsewhere on the page.
#[component]
fn ErrorMessage(text: String) -> impl IntoView {
    let element = NodeRef::<html::P>::new();
    element.on_load(|element| page::after_paint(move || page::reveal_element(&element)));
    view! { <p node_ref=element class="alert" role="alert" prop:textContent=text></p> }
}
