//! Stands in for the `wasm-streams` crate, through `[patch]` in the root `Cargo.toml`.
//!
//! Leptos always depends on it, for server functions, and this app has no server. The real crate
//! exports classes to JavaScript, so the linker cannot drop it: it costs 7 kB gzip. This has only
//! the signatures that Leptos needs to compile, and the linker drops them all.

use futures_util::stream::{self, Stream};
use wasm_bindgen::JsValue;

type Chunk = Result<JsValue, JsValue>;

pub struct ReadableStream;

impl ReadableStream {
    pub fn from_raw(_: web_sys::ReadableStream) -> Self {
        Self
    }

    pub fn from_stream(_: impl Stream<Item = Chunk>) -> Self {
        Self
    }

    pub fn into_raw(self) -> web_sys::ReadableStream {
        wasm_bindgen::throw_str(UNUSED)
    }

    pub fn into_stream(self) -> impl Stream<Item = Chunk> {
        stream::iter([Err(UNUSED.into())])
    }
}

const UNUSED: &str =
    "server functions need the real wasm-streams: remove the [patch] in Cargo.toml";
