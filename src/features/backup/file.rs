//! Reads and writes backup files in the browser. The photos stay in JavaScript memory.

use js_sys::{Array, JSON, JsString, Reflect};
use wasm_bindgen::prelude::*;
use web_sys::File;

use super::format;
use super::format::BackupError;
use crate::browser::{clock, files, photos};
use crate::features::player;
use crate::storage::{Contents, Id, Snapshot};

// The binding in js-sys would copy the whole file into wasm memory.
#[wasm_bindgen]
extern "C" {
    #[wasm_bindgen(js_namespace = JSON, js_name = parse, catch)]
    fn parse_json(text: &JsString) -> Result<JsValue, JsValue>;
}

pub struct Backup {
    pub records: Snapshot,
    pub photos: Vec<(Id, JsString)>,
}

pub struct Export {
    pub files: Vec<File>,
    /// How many photos the records refer to.
    pub photos: usize,
    /// How many photos could not be read. A photo that is absent from the database is not counted.
    pub photos_missing: usize,
}

/// Builds the backup files. `on_progress` receives a percentage.
pub async fn write(contents: &Contents, on_progress: impl Fn(usize)) -> Result<Export, JsValue> {
    let ids = player::photo_ids(&contents.exported.open());
    let mut found = Vec::new();
    let mut photos_missing = 0;
    for (done, &id) in ids.iter().enumerate() {
        on_progress(done * 100 / ids.len());
        // After one failure the database is skipped, since each attempt could take seconds.
        let in_memory =
            || photos::in_memory(id).map(Some).ok_or(photos::DatabaseError::Unavailable);
        let photo = if photos_missing == 0 { photos::get(id).await } else { in_memory() };
        photos_missing += usize::from(photo.is_err());
        found.extend(photo.ok().flatten().map(|photo| (id, photo)));
    }

    let opening = format::opening(contents);
    let shares = format::split(&opening, found, |(_, photo)| photo.length() as usize);
    let mut files = Vec::new();
    for (number, share) in (1..).zip(&shares) {
        let parts = Array::of2(&opening.as_str().into(), &"{".into());
        for (index, (id, photo)) in share.iter().enumerate() {
            parts.push(&format!("{}\"{id}\":", if index == 0 { "" } else { "," }).into());
            parts.push(&JSON::stringify(photo)?.into());
        }
        parts.push(&format!("}}{}", format::CLOSING).into());
        let part =
            if shares.len() > 1 { format!("-{number}-{}", shares.len()) } else { String::new() };
        let name = format!("sur-cent-{}{part}.json", clock::now().day);
        files.push(files::file(&parts, &name, "application/json")?);
    }
    Ok(Export { files, photos: ids.len(), photos_missing })
}

pub async fn read(file: &File) -> Result<Backup, BackupError> {
    let unreadable = |_| BackupError::Unreadable;
    format::check_start(&files::start_of(file).await.map_err(unreadable)?, file.size())?;

    let text = files::text(file).await.map_err(unreadable)?;
    let json = parse_json(&text).map_err(|_| BackupError::CutShort)?;
    let pictures = Reflect::get(&json, &"photos".into()).unwrap_or_default();
    for unread in ["photos", "unreadable"] {
        _ = Reflect::set(&json, &unread.into(), &JsValue::NULL);
    }
    normalize_names(&json);
    let rest = JSON::stringify(&json).map_err(|_| BackupError::NotABackup)?;
    let format = Reflect::get(&json, &"format".into()).unwrap_or_default().as_string();
    format::check_outline(format.as_deref(), rest.length())?;
    let records = format::read(&String::from(rest))?;

    let mut photos = Vec::new();
    for id in player::photo_ids(&records.open()) {
        // A missing photo is not an error: the player's card shows the shirt instead.
        let picture = Reflect::get(&pictures, &id.to_string().into()).unwrap_or_default();
        if !picture.is_undefined() {
            let picture: JsString = picture.dyn_into().map_err(|_| BackupError::Photo)?;
            // One character past the limit is enough to reject an oversized photo.
            format::check_photo(&String::from(picture.slice(0, format::MAX_PHOTO_KB * 1000 + 1)))?;
            photos.push((id, picture));
        }
    }
    Ok(Backup { records, photos })
}

/// Converts names to NFC, in which their length is checked. Some editors decompose accents.
fn normalize_names(backup: &JsValue) {
    let field = |object: &JsValue, key: &str| Reflect::get(object, &key.into()).unwrap_or_default();
    let normalize = |object: &JsValue, key: &str| {
        if let Some(text) = field(object, key).dyn_ref::<JsString>() {
            _ = Reflect::set(object, &key.into(), &text.normalize("NFC"));
        }
    };
    for record in field(backup, "records").dyn_into::<Array>().unwrap_or_default().iter() {
        for record in [field(&record, "player"), record].iter().filter(|each| each.is_object()) {
            normalize(record, "name");
            let card = field(record, "card");
            if card.is_object() {
                normalize(&card, "club");
                normalize(&card, "motto");
            }
        }
    }
}
