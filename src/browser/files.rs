//! Files in and out.

use js_sys::Array;
use leptos::prelude::{document, event_target};
use wasm_bindgen::JsCast;
use web_sys::{Blob, Event, File, FilePropertyBag, HtmlElement, HtmlInputElement, Url};

use super::events;
use super::task::Attempt;

/// The file picked in a file field. The field is emptied, so the same file can be picked again.
pub fn picked(event: &Event) -> Option<File> {
    let field: HtmlInputElement = event_target(event);
    let file = field.files()?.get(0);
    field.set_value("");
    file
}

pub fn is_over(file: &Blob, megabytes: u32) -> bool {
    file.size() > f64::from(megabytes) * 1e6
}

/// A file made of JavaScript strings or blobs.
pub fn file(parts: &Array, name: &str, media_type: &str) -> Attempt<File> {
    let options = FilePropertyBag::new();
    options.set_type(media_type);
    File::new_with_str_sequence_and_options(parts, name, &options)
}

pub fn download(file: &File) -> Attempt<()> {
    let url = Url::create_object_url_with_blob(file)?;
    let link: HtmlElement = document().create_element("a")?.unchecked_into();
    link.set_attribute("href", &url)?;
    link.set_attribute("download", &file.name())?;
    link.click();
    // Safari asks before it reads the file.
    events::after(60_000, move || _ = Url::revoke_object_url(&url));
    Ok(())
}
