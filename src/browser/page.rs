//! The document and its address.

use std::time::Duration;

use leptos::prelude::{document, event_target, request_animation_frame, set_timeout, window};
use wasm_bindgen::{JsCast, JsValue};
use web_sys::{Event, HtmlElement, HtmlInputElement, ScrollIntoViewOptions, ScrollLogicalPosition};

pub fn hash() -> String {
    window().location().hash().unwrap_or_default()
}

/// The full address of `hash`, without any tracking parameters that this visit came with.
pub fn address_of(hash: &str) -> String {
    let here = window().location().href().unwrap_or_default();
    [here.split(['?', '#']).next().unwrap_or(""), hash].concat()
}

/// Adds an entry to the history.
pub fn push_hash(hash: &str) {
    _ = window().location().set_hash(hash);
}

/// Corrects the address without an entry, so that Back does not bounce off it.
pub fn replace_hash(hash: &str) {
    if let Ok(history) = window().history()
        && self::hash() != hash
    {
        _ = history.replace_state_with_url(&JsValue::NULL, "", Some(hash));
    }
}

pub fn set_root_attribute(name: &str, value: &str) {
    if let Some(root) = document().document_element()
        && root.get_attribute(name).as_deref() != Some(value)
    {
        _ = root.set_attribute(name, value);
    }
}

pub fn find(selector: &str) -> Option<HtmlElement> {
    Some(document().query_selector(selector).ok()??.unchecked_into())
}

/// Moves the focus to the first match, and says whether there was one.
pub fn focus(selector: &str) -> bool {
    find(selector).is_some_and(|element| element.focus().is_ok())
}

/// Scrolls just enough to show the first match.
pub fn reveal(selector: &str) {
    let options = ScrollIntoViewOptions::new();
    options.set_block(ScrollLogicalPosition::Nearest);
    if let Some(element) = find(selector) {
        element.scroll_into_view_with_scroll_into_view_options(&options);
    }
}

pub fn scroll_to_top() {
    window().scroll_to_with_x_and_y(0.0, 0.0);
}

pub fn has_root_attribute(name: &str) -> bool {
    document().document_element().is_some_and(|root| root.has_attribute(name))
}

/// Takes away the page's shell, and tells the scripts in `page/` that the app is running.
pub fn mark_started() {
    if let Some(shell) = find("#shell") {
        shell.remove();
    }
    set_root_attribute("data-started", "");
    if let Some(root) = document().document_element() {
        _ = root.remove_attribute("data-failure");
    }
}

/// Sends an event to the scripts in `page/`.
pub fn send_event(name: &str) {
    if let Ok(event) = Event::new(name) {
        _ = window().dispatch_event(&event);
    }
}

/// Runs `task` once the next frame is painted. Its screen may be gone by then, so it must use
/// the screen's signals through `try_*`.
pub fn after_paint(task: impl FnOnce() + 'static) {
    let task: Box<dyn FnOnce()> = Box::new(task);
    request_animation_frame(move || set_timeout(task, Duration::ZERO));
}

/// Selects all the text of the field that `event` happened on.
pub fn select_text(event: &Event) {
    event_target::<HtmlInputElement>(event).select();
}

pub fn prefers_reduced_motion() -> bool {
    let query = window().match_media("(prefers-reduced-motion: reduce)");
    query.ok().flatten().is_some_and(|query| query.matches())
}
