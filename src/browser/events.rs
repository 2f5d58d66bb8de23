//! Listeners and timers.

use leptos::prelude::window;
use leptos::reactive::diagnostics::SpecialNonReactiveZone;
use wasm_bindgen::prelude::*;
use web_sys::{
    Element, Event, EventTarget, IntersectionObserver, IntersectionObserverEntry,
    IntersectionObserverInit,
};

use super::cleanup::on_local_cleanup;

/// Calls `handler` on each `name` event, until the current reactive owner is cleaned up.
pub fn on<E: JsCast>(target: &EventTarget, name: &str, handler: impl Fn(E) + 'static) {
    listen(target, name, Box::new(move |event| handler(event.unchecked_into())));
}

pub fn on_window<E: JsCast>(name: &str, handler: impl Fn(E) + 'static) {
    on(&window(), name, handler);
}

fn listen(target: &EventTarget, name: &str, handler: Box<dyn Fn(Event)>) {
    let closure = quiet_closure(handler);
    _ = target.add_event_listener_with_callback(name, closure.as_ref().unchecked_ref());
    let (target, name) = (target.clone(), name.to_owned());
    on_local_cleanup(Box::new(move || {
        _ = target.remove_event_listener_with_callback(&name, closure.as_ref().unchecked_ref());
    }));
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

/// Runs `task` once what is being built has been painted. The same care applies as for [`after`].
pub fn after_paint(task: impl FnOnce() + 'static) {
    _ = window().request_animation_frame(&once(Box::new(|| after(0, task))));
}

/// Tells `handler` when an element comes near the viewport or leaves it, until the current reactive
/// owner is cleaned up.
pub fn on_visibility(element: &Element, handler: impl Fn(bool) + 'static) {
    let closure = quiet_closure(Box::new(move |entries| {
        let latest = entries.unchecked_into::<js_sys::Array>().pop();
        handler(latest.unchecked_into::<IntersectionObserverEntry>().is_intersecting());
    }));
    let options = IntersectionObserverInit::new();
    options.set_root_margin("300px");
    if let Ok(observer) =
        IntersectionObserver::new_with_options(closure.as_ref().unchecked_ref(), &options)
    {
        observer.observe(element);
        on_local_cleanup(Box::new(move || {
            observer.disconnect();
            drop(closure);
        }));
    }
}

/// Runs `task` each second, until the current reactive owner is cleaned up.
pub fn every_second(task: impl Fn() + 'static) {
    let closure = quiet_closure(Box::new(move |_| task()));
    let timer = set_interval(&closure, 1000);
    on_local_cleanup(Box::new(move || {
        clear_interval(&timer);
        drop(closure);
    }));
}

// web-sys cuts the handle to 32 bits, and a simulated clock hands out larger ones.
#[wasm_bindgen]
extern "C" {
    #[wasm_bindgen(js_name = setInterval)]
    fn set_interval(task: &Closure<dyn Fn(Event)>, milliseconds: u32) -> JsValue;
    #[wasm_bindgen(js_name = clearInterval)]
    fn clear_interval(handle: &JsValue);
}

/// A handler reads signals once: Leptos need not warn of that in debug builds.
fn quiet_closure(handler: Box<dyn Fn(Event)>) -> Closure<dyn Fn(Event)> {
    Closure::new(move |event| {
        let _quiet = SpecialNonReactiveZone::enter();
        handler(event);
    })
}

fn once(task: Box<dyn FnOnce()>) -> js_sys::Function {
    let quietly = move || {
        let _quiet = SpecialNonReactiveZone::enter();
        task();
    };
    Closure::once_into_js(quietly).unchecked_into()
}
