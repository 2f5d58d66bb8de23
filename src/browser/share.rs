//! Sharing and copying text and files. Each call starts at once, because it needs a recent tap. A
//! call returns `None` if the browser lacks the API: plain HTTP has neither sharing nor a
//! clipboard.

use js_sys::{Array, Promise, Reflect};
use leptos::prelude::window;
use wasm_bindgen_futures::JsFuture;
use web_sys::{File, ShareData};

use super::page::navigator_has;

#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Shared {
    Done,
    /// The player closed the share sheet, which is no error.
    Cancelled,
    Refused,
    Unavailable,
}

pub fn can_hand_over_text() -> bool {
    navigator_has("share") || navigator_has("clipboard")
}

pub fn copy(text: &str) -> Option<Promise> {
    navigator_has("clipboard").then(|| window().navigator().clipboard().write_text(text))
}

/// Shares the link inside the text, since Copy on an iPhone's share sheet drops a separate link.
/// Firefox on Android gets a separate link, because it drops the text.
pub fn text(text: &str, link: &str) -> Option<Promise> {
    let data = ShareData::new();
    let browser = window().navigator().user_agent().unwrap_or_default();
    if browser.contains("Android") && browser.contains("Firefox") {
        data.set_text(text);
        data.set_url(link);
    } else {
        data.set_text(&format!("{text}\n{link}"));
    }
    navigator_has("share").then(|| window().navigator().share_with_data(&data))
}

/// In an installed iOS app a download may save nothing, or trap the user in a preview.
pub fn must_share_files() -> bool {
    super::page::is_installed_on_ios()
}

fn with_files(files: &[File]) -> ShareData {
    let data = ShareData::new();
    _ = Reflect::set(&data, &"files".into(), &files.iter().collect::<Array>());
    data
}

pub fn takes_files(files: &[File]) -> bool {
    navigator_has("canShare") && window().navigator().can_share_with_data(&with_files(files))
}

pub fn files(files: &[File]) -> Option<Promise> {
    takes_files(files).then(|| window().navigator().share_with_data(&with_files(files)))
}

pub async fn outcome(started: Option<Promise>) -> Shared {
    let Some(promise) = started else { return Shared::Unavailable };
    match JsFuture::from(promise).await {
        Ok(_) => Shared::Done,
        Err(error)
            if Reflect::get(&error, &"name".into()).is_ok_and(|name| name == "AbortError") =>
        {
            Shared::Cancelled
        }
        Err(_) => Shared::Refused,
    }
}
