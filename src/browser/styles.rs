//! Styles that come with a chunk, so that the first download does not carry them.

use js_sys::{Array, Reflect};
use leptos::prelude::document;
use wasm_bindgen::JsCast;
use web_sys::CssStyleSheet;

/// Adds a style sheet to the page. The Content-Security-Policy would refuse a new `<style>`.
pub fn adopt(css: &str) {
    let adopted = Reflect::get(&document(), &"adoptedStyleSheets".into());
    if let (Ok(adopted), Ok(sheet)) = (adopted, CssStyleSheet::new()) {
        _ = sheet.replace_sync(css);
        adopted.unchecked_into::<Array>().push(&sheet);
    }
}
