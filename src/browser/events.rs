//! Listening to the window or the document.

use leptos::ev::{Custom, EventDescriptor};
use leptos_use_event_listener::use_event_listener;
use wasm_bindgen::JsCast;
use web_sys::{Event, EventTarget};

/// leptos-use's `use_event_listener`, compiled once and not for each handler. The listener is removed
/// with the component that added it.
pub fn listen<E>(
    target: impl Into<EventTarget>,
    event: E,
    mut handler: impl FnMut(E::EventType) + 'static,
) where
    E: EventDescriptor<EventType: JsCast>,
{
    let handler = Box::new(move |event: Event| handler(event.unchecked_into()));
    add_listener(target.into(), Custom::new(event.name()), handler);
}

fn add_listener(target: EventTarget, event: Custom<Event>, handler: Box<dyn FnMut(Event)>) {
    _ = use_event_listener(target, event, handler);
}
