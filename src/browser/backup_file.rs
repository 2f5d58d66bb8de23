//! The browser's half of a backup: encodings, and the photos, which stay on the JavaScript side.

use js_sys::{Array, JSON, JsString, Object, Reflect, RegExp, Uint8Array};
use wasm_bindgen::prelude::*;
use wasm_bindgen_futures::JsFuture;
use web_sys::{Blob, File};

use super::task::Attempt;
use super::{clock, files, photos};
use crate::save::backup::{self, BackupError};
use crate::save::{Id, Record, Store};

// web-sys's own bindings would copy these long strings into wasm memory.
#[wasm_bindgen]
extern "C" {
    type TextDecoder;
    #[wasm_bindgen(constructor)]
    fn new(encoding: &str, options: &JsValue) -> TextDecoder;
    #[wasm_bindgen(method, catch)]
    fn decode(this: &TextDecoder, bytes: &Uint8Array) -> Result<JsString, JsValue>;

    #[wasm_bindgen(js_namespace = JSON, js_name = parse, catch)]
    fn parse_json(text: &JsString) -> Result<JsValue, JsValue>;
}

pub struct Backup {
    pub records: Vec<Record>,
    pub photos: Vec<(Id, JsString)>,
}

pub async fn write(store: &Store) -> Attempt<File> {
    let opening = backup::opening(store);
    let pictures = Object::new();
    for id in photo_ids(&store.records()) {
        if let Some(photo) = photos::get(id).await {
            Reflect::set(&pictures, &id.to_string().into(), &photo)?;
        }
    }
    let parts =
        Array::of3(&opening.into(), &JSON::stringify(&pictures)?.into(), &backup::CLOSING.into());
    files::file(&parts, &format!("sur-cent-{}.json", clock::now().day), "application/json")
}

pub async fn read(file: &File) -> Result<Backup, BackupError> {
    if files::is_over(file, backup::MAX_FILE_MB) {
        return Err(BackupError::FileTooLarge);
    }
    // A film picked by mistake is turned down on its first bytes.
    let start = file.slice_with_i32_and_i32(0, 4096).map_err(|_| BackupError::Unreadable)?;
    let start = String::from(text_of(&start).await?);
    match start.trim_ascii_start().as_bytes() {
        [] => return Err(BackupError::Empty),
        [b'{', ..] => {}
        _ => return Err(BackupError::NotABackup),
    }
    let json = parse_json(&text_of(file).await?).map_err(|_| BackupError::CutShort)?;
    let pictures = Reflect::get(&json, &"photos".into()).unwrap_or_default();
    _ = Reflect::set(&json, &"photos".into(), &JsValue::NULL);
    normalize_names(&json);
    let rest = JSON::stringify(&json).map_err(|_| BackupError::NotABackup)?;
    if rest.length() > backup::MAX_RECORDS_MB * 1_000_000 {
        return Err(BackupError::RecordsTooLarge);
    }
    let records = backup::read(&String::from(rest))?;

    let mut photos = Vec::new();
    for id in photo_ids(&records) {
        // A player whose photo is missing wears the shirt.
        let picture = Reflect::get(&pictures, &id.to_string().into()).unwrap_or_default();
        if !picture.is_undefined() {
            photos.push((
                id,
                picture.dyn_into().ok().filter(is_small_jpeg).ok_or(BackupError::Photo)?,
            ));
        }
    }
    Ok(Backup { records, photos })
}

/// Some editors decompose accents, and the rules count a name's length in NFC.
fn normalize_names(backup: &JsValue) {
    let (records, key) =
        (Reflect::get(backup, &"records".into()).unwrap_or_default(), "name".into());
    for record in records.dyn_into::<Array>().unwrap_or_default().iter() {
        if let Ok(name) = Reflect::get(&record, &key).and_then(JsValue::dyn_into::<JsString>) {
            _ = Reflect::set(&record, &key, &name.normalize("NFC"));
        }
    }
}

fn photo_ids(records: &[Record]) -> Vec<Id> {
    let mut ids = Vec::new();
    for id in records.iter().filter_map(Record::photo) {
        if !ids.contains(&id) {
            ids.push(id);
        }
    }
    ids
}

fn is_small_jpeg(photo: &JsString) -> bool {
    let jpeg = RegExp::new("^data:image/jpeg;base64,/9j/[A-Za-z0-9+/]+=*$", "");
    photo.length() <= backup::MAX_PHOTO_KB * 1000 && photo.search(&jpeg) == 0
}

/// What is not valid UTF-8 was saved by an editor in the Windows code page.
async fn text_of(blob: &Blob) -> Result<JsString, BackupError> {
    let buffer = JsFuture::from(blob.array_buffer()).await.map_err(|_| BackupError::Unreadable)?;
    let bytes = Uint8Array::new(&buffer);
    let start = [0, 1].map(|at| if at < bytes.length() { bytes.get_index(at) } else { b' ' });
    let encoding = backup::encoding(&start);
    let options = Object::new();
    _ = Reflect::set(&options, &"fatal".into(), &(encoding == "utf-8").into());
    let decode = |encoding| TextDecoder::new(encoding, &options).decode(&bytes);
    let has_utf8_mark = start == [0xef, 0xbb];
    decode(encoding)
        .or_else(|_| {
            _ = Reflect::set(&options, &"fatal".into(), &JsValue::FALSE);
            decode(if has_utf8_mark { "utf-8" } else { "windows-1252" })
        })
        .map_err(|_| BackupError::Unreadable)
}
