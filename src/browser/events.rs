//! Listeners and timers.

use leptos::prelude::{on_cleanup, window};
use leptos::reactive::diagnostics::SpecialNonReactiveZone;
use send_wrapper::SendWrapper;
use wasm_bindgen::JsCast;
use wasm_bindgen::closure::Closure;
use web_sys::{Event, EventTarget};

/// Calls `handler` on each `name` event, until the current reactive owner is cleaned up.
pub fn on<E: JsCast>(target: &EventTarget, name: &str, handler: impl Fn(E) + 'static) {
    listen(target, name, Box::new(move |event| handler(event.unchecked_into())));
}

pub fn on_window<E: JsCast>(name: &str, handler: impl Fn(E) + 'static) {
    on(&window(), name, handler);
}

fn listen(target: &EventTarget, name: &str, handler: Box<dyn Fn(Event)>) {
    let closure = Closure::wrap(Box::new(move |event| {
        // A handler reads signals once: Leptos need not warn of that in debug builds.
        let _quiet = SpecialNonReactiveZone::enter();
        handler(event);
    }) as Box<dyn Fn(Event)>);
    _ = target.add_event_listener_with_callback(name, closure.as_ref().unchecked_ref());
    let listener = SendWrapper::new((target.clone(), name.to_owned(), closure));
    on_cleanup(move || {
        let (target, name, closure) = &*listener;
        _ = target.remove_event_listener_with_callback(name, closure.as_ref().unchecked_ref());
    });
}

/// Sends an event to the scripts in `page/`.
pub fn send(name: &str) {
    if let Ok(event) = Event::new(name) {
        _ = window().dispatch_event(&event);
    }
}

/// Runs `task` once the views being built are in the page.
pub fn after_render(task: impl FnOnce() + 'static) {
    window().queue_microtask(&once(Box::new(task)));
}

/// Runs `task` after a delay. It may outlive its owner, so it must use signals through `try_*`.
pub fn after(milliseconds: i32, task: impl FnOnce() + 'static) {
    _ = window()
        .set_timeout_with_callback_and_timeout_and_arguments_0(&once(Box::new(task)), milliseconds);
}

fn once(task: Box<dyn FnOnce()>) -> js_sys::Function {
    let quietly = move || {
        let _quiet = SpecialNonReactiveZone::enter();
        task();
    };
    Closure::once_into_js(quietly).unchecked_into()
}
