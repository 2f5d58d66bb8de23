//! Keeps the screen on. web-sys has this API only behind its unstable flag.

use js_sys::Promise;
use leptos::task::spawn_local;
use wasm_bindgen::prelude::*;
use wasm_bindgen_futures::JsFuture;

#[wasm_bindgen]
extern "C" {
    #[wasm_bindgen(catch, js_namespace = ["navigator", "wakeLock"])]
    fn request(kind: &str) -> Result<Promise, JsValue>;

    type WakeLockSentinel;

    #[wasm_bindgen(method)]
    fn release(this: &WakeLockSentinel);
}

/// A lock that lasts until it is dropped or the page is hidden. A browser may not grant it.
pub struct WakeLock(Option<JsFuture>);

impl WakeLock {
    pub fn request(on_refusal: impl FnOnce() + 'static) -> Self {
        let Ok(answer) = request("screen") else { return Self(None) };
        let granted = JsFuture::from(answer.clone());
        spawn_local(async move {
            if JsFuture::from(answer).await.is_err() {
                on_refusal();
            }
        });
        Self(Some(granted))
    }
}

impl Drop for WakeLock {
    fn drop(&mut self) {
        let Some(granted) = self.0.take() else { return };
        spawn_local(async move {
            if let Ok(sentinel) = granted.await {
                sentinel.unchecked_into::<WakeLockSentinel>().release();
            }
        });
    }
}
