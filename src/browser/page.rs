//! The document and its address.

use leptos::prelude::{document, window};
use wasm_bindgen::{JsCast, JsValue};
use web_sys::HtmlElement;

pub fn hash() -> String {
    window().location().hash().unwrap_or_default()
}

/// Adds an entry to the history.
pub fn push_hash(hash: &str) {
    _ = window().location().set_hash(hash);
}

/// Corrects the address without an entry, so that Back does not bounce off it.
pub fn replace_hash(hash: &str) {
    if let Ok(history) = window().history() {
        _ = history.replace_state_with_url(&JsValue::NULL, "", Some(hash));
    }
}

pub fn set_root_attribute(name: &str, value: &str) {
    if let Some(root) = document().document_element() {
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

pub fn scroll_to_top() {
    window().scroll_to_with_x_and_y(0.0, 0.0);
}

pub fn has_root_attribute(name: &str) -> bool {
    document().document_element().is_some_and(|root| root.has_attribute(name))
}

/// Tells the scripts in `page/` that the app is running.
pub fn mark_started() {
    set_root_attribute("data-started", "");
    if let Some(root) = document().document_element() {
        _ = root.remove_attribute("data-failure");
    }
}
