//! Lasting storage, which a browser does not erase to make room or after a time without a visit.

use js_sys::Promise;
use leptos::prelude::window;
use wasm_bindgen::JsValue;
use wasm_bindgen_futures::JsFuture;
use web_sys::StorageManager;

use super::page::navigator_has;

pub async fn is_granted() -> bool {
    call(StorageManager::persisted).await
}

/// Requests lasting storage, and returns whether it is granted. A later request may succeed.
pub async fn request() -> bool {
    call(StorageManager::persist).await
}

/// Firefox prompts the user. The other browsers decide by themselves.
pub fn request_asks_the_user() -> bool {
    window().navigator().user_agent().is_ok_and(|browser| browser.contains("Firefox"))
}

/// Plain HTTP has no `navigator.storage`.
async fn call(method: fn(&StorageManager) -> Result<Promise, JsValue>) -> bool {
    if !navigator_has("storage") {
        return false;
    }
    let Ok(answer) = method(&window().navigator().storage()) else { return false };
    JsFuture::from(answer).await.is_ok_and(|answer| answer.is_truthy())
}
