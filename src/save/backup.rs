//! The backup file: every record, then the photos. The browser adds and takes out the photos by
//! itself, so that they are never all in wasm memory.

use std::collections::BTreeMap;

use serde::Deserialize;
use serde_json::Value;

use super::{Contents, Kind, Record, RecordError, json};

const FORMAT: &str = "sur-cent-backup";
const VERSION: u32 = 1;

/// Room for 5,000 players with photos as large as the app makes them (70 kB). The records of an
/// export always fit: browsers give a site some 5 MB for them.
pub const MAX_FILE_MB: u32 = 400;
pub const MAX_RECORDS_MB: u32 = 16;
pub const MAX_PHOTO_KB: u32 = 200;

#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
pub enum BackupError {
    #[error("the file is over {MAX_FILE_MB} MB")]
    FileTooLarge,
    #[error("the records are over {MAX_RECORDS_MB} MB")]
    RecordsTooLarge,
    #[error("the browser could not open the file")]
    Unreadable,
    #[error("the file is empty")]
    Empty,
    #[error("the file starts like JSON and does not end like it")]
    CutShort,
    #[error("the file is not a backup")]
    NotABackup,
    #[error("the backup is from a newer version")]
    Newer,
    /// `place` counts from 1, and `name` helps to find the record in the file.
    #[error("record {place} ({name}): {source}")]
    Record { place: usize, name: String, source: RecordError },
    #[error("a photo is not a JPEG of at most {MAX_PHOTO_KB} kB")]
    Photo,
}

#[derive(Deserialize)]
struct File {
    format: String,
    version: u32,
    /// A newer version may hold something else here, and must still be called newer.
    #[serde(default)]
    records: Value,
}

/// The file as far as the value of `"photos"`. That value and [`CLOSING`] complete it.
pub fn opening(contents: &Contents) -> String {
    let records = contents.records.iter().filter(|record| record.key().kind() != Kind::Undo);
    let records: Vec<String> = records.map(Record::to_json).collect();
    // No import reads these. They are there so that erasing after an export loses nothing.
    let unreadable: BTreeMap<_, _> =
        contents.unreadable.iter().map(|each| (&each.key, &each.text)).collect();
    format!(
        "{{\"format\":\"{FORMAT}\",\"version\":{VERSION},\n\"records\":[\n{}\n],\n\"unreadable\":{},\n\"photos\":",
        records.join(",\n"),
        json::to_string(&unreadable),
    )
}

pub const CLOSING: &str = "}\n";

/// Turns down a film picked by mistake, from its size and its first characters.
pub fn check_start(start: &str, file_bytes: f64) -> Result<(), BackupError> {
    match start.trim_ascii_start().chars().next() {
        _ if file_bytes > f64::from(MAX_FILE_MB) * 1e6 => Err(BackupError::FileTooLarge),
        None => Err(BackupError::Empty),
        Some('{') => Ok(()),
        Some(_) => Err(BackupError::NotABackup),
    }
}

/// `length` is that of the file without its photos.
pub fn check_records_length(length: u32) -> Result<(), BackupError> {
    if length > MAX_RECORDS_MB * 1_000_000 { Err(BackupError::RecordsTooLarge) } else { Ok(()) }
}

/// A photo is a small JPEG in a data URL, and never an address that the page would fetch.
pub fn check_photo(url: &str) -> Result<(), BackupError> {
    let is_base64 = |byte: u8| byte.is_ascii_alphanumeric() || matches!(byte, b'+' | b'/');
    let data = url.strip_prefix("data:image/jpeg;base64,/9j/").unwrap_or("").trim_end_matches('=');
    let is_small = url.len() <= MAX_PHOTO_KB as usize * 1000;
    if is_small && !data.is_empty() && data.bytes().all(is_base64) {
        Ok(())
    } else {
        Err(BackupError::Photo)
    }
}

/// Checks every record, so that a file with one fault changes nothing.
pub fn read(text: &str) -> Result<Vec<Record>, BackupError> {
    let file: File = serde_json::from_str(text).map_err(|_| BackupError::NotABackup)?;
    match (file.format.as_str(), file.version, file.records) {
        (FORMAT, 1..=VERSION, Value::Array(records)) => {
            (1..).zip(records).map(read_record).collect()
        }
        (FORMAT, version, _) if version > VERSION => Err(BackupError::Newer),
        _ => Err(BackupError::NotABackup),
    }
}

fn read_record((place, json): (usize, Value)) -> Result<Record, BackupError> {
    Record::try_from(&json).map_err(|source| {
        let name = json["name"].as_str().or(json["kind"].as_str()).unwrap_or("?");
        BackupError::Record { place, name: name.chars().take(30).collect(), source }
    })
}
