//! The address and the browser's history. Each entry is stamped with its index, which is how a
//! step back is told from a step forward.

use leptos::prelude::window;
use wasm_bindgen::JsValue;
use web_sys::{History, ScrollRestoration};

fn history() -> Option<History> {
    window().history().ok()
}

pub fn hash() -> String {
    window().location().hash().unwrap_or_default()
}

/// The full address of `hash`, without any tracking parameters that this visit came with.
pub fn address_of(hash: &str) -> String {
    let here = window().location().href().unwrap_or_default();
    [here.split(['?', '#']).next().unwrap_or(""), hash].concat()
}

/// What the app keeps in an entry of the history.
#[derive(Clone, Default)]
pub struct HistoryEntry {
    pub index: u32,
    /// What the entry shows, where its address does not say: which player, for instance.
    pub note: String,
}

impl HistoryEntry {
    fn state(&self) -> JsValue {
        format!("{} {}", self.index, self.note).into()
    }
}

/// The current history entry. `None` if a link has just added it.
pub fn entry() -> Option<HistoryEntry> {
    let state = history()?.state().ok()?.as_string()?;
    let (index, note) = state.split_once(' ')?;
    Some(HistoryEntry { index: index.parse().ok()?, note: note.to_owned() })
}

pub fn push(hash: &str, entry: &HistoryEntry) {
    _ = history().map(|history| history.push_state_with_url(&entry.state(), "", Some(hash)));
}

pub fn replace(hash: &str, entry: &HistoryEntry) {
    _ = history().map(|history| history.replace_state_with_url(&entry.state(), "", Some(hash)));
}

pub fn back() {
    _ = history().map(|history| history.back());
}

/// Turns off scroll restoration, which the browser would do before the screen is built.
pub fn take_over_scrolling() {
    _ = history().map(|history| history.set_scroll_restoration(ScrollRestoration::Manual));
}
