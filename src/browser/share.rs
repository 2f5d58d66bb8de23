//! Getting text and files out of the app. Each call starts at once, because it needs a fresh tap,
//! and gives `None` where the browser has no such thing: plain HTTP has neither sharing nor a
//! clipboard.

use js_sys::{Array, Promise, Reflect};
use leptos::prelude::window;
use wasm_bindgen_futures::JsFuture;
use web_sys::{File, ShareData};

#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Shared {
    Done,
    /// The player closed the share sheet, which is no error.
    Cancelled,
    Refused,
    Unavailable,
}

fn navigator_has(name: &str) -> bool {
    Reflect::get(&window().navigator(), &name.into()).is_ok_and(|value| value.is_truthy())
}

pub fn copy(text: &str) -> Option<Promise> {
    navigator_has("clipboard").then(|| window().navigator().clipboard().write_text(text))
}

/// The link goes apart from the text, which Firefox on Android drops.
pub fn text(text: &str, link: &str) -> Option<Promise> {
    let data = ShareData::new();
    data.set_text(text);
    data.set_url(link);
    navigator_has("share").then(|| window().navigator().share_with_data(&data))
}

fn with_file(file: &File) -> ShareData {
    let data = ShareData::new();
    _ = Reflect::set(&data, &"files".into(), &Array::of1(file));
    data
}

pub fn takes_file(file: &File) -> bool {
    navigator_has("canShare") && window().navigator().can_share_with_data(&with_file(file))
}

pub fn file(file: &File) -> Option<Promise> {
    takes_file(file).then(|| window().navigator().share_with_data(&with_file(file)))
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
