//! Reading picked files, and downloading new files.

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

    /// The array borrows the bytes from wasm memory, so it must be used at once.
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
    Ok(decode(file).await?.0)
}

/// A file's text. A non-Unicode file is read as Windows-1252, with a Mac Roman alternative.
pub async fn decode(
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

/// The text of a file's first 4 KB, which is enough to recognise its format.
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
    // Safari asks the user before it reads the file, so the URL must stay valid for a while.
    set_timeout(move || _ = Url::revoke_object_url(&url), Duration::from_secs(60));
    Ok(())
}
