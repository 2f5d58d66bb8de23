//! Asynchronous work.

use std::pin::Pin;

use js_sys::{Function, Promise};
use leptos::reactive::diagnostics::SpecialNonReactiveFuture;
use wasm_bindgen::JsValue;
use wasm_bindgen_futures::JsFuture;

/// Runs `task` in the background. It may outlive its owner, so it must use signals through `try_*`.
pub fn spawn(task: impl Future<Output = ()> + 'static) {
    spawn_boxed(Box::pin(task));
}

fn spawn_boxed(task: Pin<Box<dyn Future<Output = ()>>>) {
    leptos::task::spawn_local(SpecialNonReactiveFuture::new(task));
}

/// Awaits an API that takes callbacks: `attach` is given one for success and one for failure.
pub fn callback(attach: &dyn Fn(&Function, &Function)) -> JsFuture {
    Promise::new(&mut |resolve, reject| attach(&resolve, &reject)).into()
}

/// Whatever the browser threw.
pub type Attempt<T> = Result<T, JsValue>;
