//! `localStorage`, which may be blocked or full.

use js_sys::Object;
use leptos::prelude::window;
use web_sys::Storage;

use crate::storage::Backend;

/// Holds `None` where the browser forbids storage.
pub struct BrowserStorage(Option<Storage>);

impl BrowserStorage {
    pub fn open() -> Self {
        Self(window().local_storage().ok().flatten())
    }

    pub fn is_blocked(&self) -> bool {
        self.0.is_none()
    }
}

impl Backend for BrowserStorage {
    fn get(&self, key: &str) -> Option<String> {
        self.0.as_ref()?.get_item(key).ok()?
    }

    fn set(&self, key: &str, text: &str) -> bool {
        self.0.as_ref().is_some_and(|storage| storage.set_item(key, text).is_ok())
    }

    fn remove(&self, key: &str) {
        if let Some(storage) = &self.0 {
            _ = storage.remove_item(key);
        }
    }

    fn keys(&self) -> Vec<String> {
        let Some(storage) = &self.0 else { return Vec::new() };
        Object::keys(storage).iter().filter_map(|key| key.as_string()).collect()
    }
}
