//! How a background job went.

use leptos::prelude::*;

use super::Keyed;

#[derive(Clone, PartialEq)]
pub enum Message {
    Status(String),
    Error(String),
}

#[component]
pub fn Feedback(#[prop(into)] message: Signal<Option<Message>>) -> impl IntoView {
    let status = Memo::new(move |_| match message.get() {
        Some(Message::Status(text)) => text,
        _ => String::new(),
    });
    let error = move || match message.get() {
        Some(Message::Error(text)) => Some(text),
        _ => None,
    };
    view! {
        // A status is announced only if its element was there before its text.
        <p class="status" role="status" prop:textContent=move || status.get()></p>
        <Keyed value=error let:error>
            {error.map(|text| view! { <p class="alert" role="alert">{text}</p> })}
        </Keyed>
    }
}
