//! The address and the browser's history. Each entry is stamped with its index, which is how a
//! step back is told from a step forward.

use leptos::prelude::window;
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

/// `None` for an entry that a link has just added.
#[expect(clippy::cast_possible_truncation, clippy::cast_sign_loss, reason = "it was a u32")]
pub fn index() -> Option<u32> {
    Some(history()?.state().ok()?.as_f64()? as u32)
}

pub fn push(hash: &str, index: u32) {
    _ = history().map(|history| history.push_state_with_url(&index.into(), "", Some(hash)));
}

pub fn replace(hash: &str, index: u32) {
    _ = history().map(|history| history.replace_state_with_url(&index.into(), "", Some(hash)));
}

pub fn back() {
    _ = history().map(|history| history.back());
}

/// The browser would restore a position before the screen that has it is built.
pub fn take_over_scrolling() {
    _ = history().map(|history| history.set_scroll_restoration(ScrollRestoration::Manual));
}
