//! `sessionStorage`: work that outlasts a reload of this tab, and nothing more.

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

/// What is refused leaves no older text in its place.
pub fn set(name: &str, text: &str) {
    let key = format!("{PREFIX}{name}");
    _ = storage()
        .map(|storage| storage.set_item(&key, text).or_else(|_| storage.remove_item(&key)));
}

pub fn clear() {
    let Some(storage) = storage() else { return };
    let keys = Object::keys(&storage).into_iter().filter_map(|key| key.as_string());
    for key in keys.filter(|key| key.starts_with(PREFIX)) {
        _ = storage.remove_item(&key);
    }
}
