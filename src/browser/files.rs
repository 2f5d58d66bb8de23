//! Files in and out.

use std::time::Duration;

use js_sys::{Array, JsString, Object, Reflect, Uint8Array};
use leptos::prelude::{document, event_target, set_timeout};
use wasm_bindgen::prelude::*;
use wasm_bindgen_futures::JsFuture;
use web_sys::{Blob, Event, File, FilePropertyBag, HtmlElement, HtmlInputElement, Url};

use crate::storage::encoding;

// web-sys's own binding would copy a long text into wasm memory.
#[wasm_bindgen]
extern "C" {
    type TextDecoder;
    #[wasm_bindgen(constructor)]
    fn new(encoding: &str, options: &JsValue) -> TextDecoder;
    #[wasm_bindgen(method, catch)]
    fn decode(this: &TextDecoder, bytes: &Uint8Array) -> Result<JsString, JsValue>;

    /// The bytes are lent, and not copied, so the list must be used at once.
    #[wasm_bindgen(js_namespace = Array, js_name = of)]
    fn as_one_part(bytes: &[u8]) -> Array;
}

/// The file picked in a file field. The field is emptied, so the same file can be picked again.
pub fn picked(event: &Event) -> Option<File> {
    let field: HtmlInputElement = event_target(event);
    let file = field.files()?.get(0);
    field.set_value("");
    file
}

pub async fn text(file: &Blob) -> Result<JsString, JsValue> {
    Ok(readings(file).await?.0)
}

/// A file's text and, if it is not Unicode, the way to read it as a Mac's instead of as Windows's.
pub async fn readings(
    file: &Blob,
) -> Result<(JsString, Option<impl Fn() -> Result<JsString, JsValue> + use<>>), JsValue> {
    let bytes = bytes(file).await?;
    let label = encoding::label(&bytes.slice(0, 2).to_vec());
    let decode = move |label, is_strict: bool| {
        let options = Object::new();
        Reflect::set(&options, &"fatal".into(), &is_strict.into())?;
        TextDecoder::new(label, &options).decode(&bytes)
    };
    match decode(label.unwrap_or("utf-8"), label.is_none()) {
        Ok(text) => Ok((text, None)),
        Err(_) => Ok((decode("windows-1252", false)?, Some(move || decode("macintosh", false)))),
    }
}

/// Enough of a file's text to tell what it is, however large the file.
pub async fn start_of(file: &Blob) -> Result<String, JsValue> {
    text(&file.slice_with_i32_and_i32(0, 4096)?).await.map(String::from)
}

/// A file made of JavaScript strings or blobs.
pub fn file(parts: &Array, name: &str, media_type: &str) -> Result<File, JsValue> {
    let options = FilePropertyBag::new();
    options.set_type(media_type);
    File::new_with_str_sequence_and_options(parts, name, &options)
}

pub fn of_bytes(bytes: &[u8], name: &str, media_type: &str) -> Result<File, JsValue> {
    file(&as_one_part(bytes), name, media_type)
}

pub async fn bytes(file: &Blob) -> Result<Uint8Array, JsValue> {
    Ok(Uint8Array::new(&JsFuture::from(file.array_buffer()).await?))
}

pub fn download(file: &File) -> Result<(), JsValue> {
    let url = Url::create_object_url_with_blob(file)?;
    let link: HtmlElement = document().create_element("a")?.unchecked_into();
    link.set_attribute("href", &url)?;
    link.set_attribute("download", &file.name())?;
    link.click();
    // Safari asks before it reads the file.
    set_timeout(move || _ = Url::revoke_object_url(&url), Duration::from_secs(60));
    Ok(())
}
