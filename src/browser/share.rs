//! Getting text out of the app.

use leptos::prelude::window;
use wasm_bindgen_futures::JsFuture;

/// Starts the copy at once, because Safari refuses one made after an `await`. The future says
/// whether it worked: plain HTTP has no clipboard.
pub fn copy(text: &str) -> impl Future<Output = bool> + use<> {
    let clipboard = window().navigator().clipboard();
    let writing = (!clipboard.is_undefined()).then(|| JsFuture::from(clipboard.write_text(text)));
    async move {
        match writing {
            Some(writing) => writing.await.is_ok(),
            None => false,
        }
    }
}
