//! `sessionStorage`, for work that must survive a reload of this tab.

use js_sys::Object;
use leptos::prelude::window;
use web_sys::Storage;

const PREFIX: &str = "sur-cent:";

fn storage() -> Option<Storage> {
    window().session_storage().ok().flatten()
}

pub fn get(name: &str) -> Option<String> {
    storage()?.get_item(&format!("{PREFIX}{name}")).ok()?
}

/// If storage refuses the text, the key is removed, so that no stale text remains.
pub fn set(name: &str, text: &str) {
    let key = format!("{PREFIX}{name}");
    _ = storage()
        .map(|storage| storage.set_item(&key, text).or_else(|_| storage.remove_item(&key)));
}

pub fn is_empty() -> bool {
    keys().is_empty()
}

pub fn clear() {
    for key in keys() {
        _ = storage().map(|storage| storage.remove_item(&key));
    }
}

fn keys() -> Vec<String> {
    let Some(storage) = storage() else { return Vec::new() };
    let keys = Object::keys(&storage).into_iter().filter_map(|key| key.as_string());
    keys.filter(|key| key.starts_with(PREFIX)).collect()
}
