//! The backup file: every record, then the photos. The browser adds and takes out the photos by
//! itself, so that they are never all in wasm memory.

use std::collections::BTreeMap;

use serde::Deserialize;

use serde_json::value::RawValue;

use super::all_kinds;
use crate::features::squad;
use crate::storage::{
    AnyRecord, BACKUP_FORMAT, Contents, Kind, RecordError, StorageFull, VERSION, json, json_of,
};

/// Room for 5,000 players with photos as large as the app makes them (70 kB). An export with more
/// is split. Its records always fit: browsers give a site some 5 MB for them.
pub const MAX_FILE_MB: u32 = 400;
pub const MAX_RECORDS_MB: u32 = 16;
pub const MAX_PHOTO_KB: u32 = 200;

#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
pub enum BackupError {
    #[error("the file is over {MAX_FILE_MB} MB")]
    FileTooLarge,
    #[error("the file is over {MAX_FILE_MB} MB, and does not start like a backup")]
    LargerThanAnyBackup,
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
    #[error("the file is a spreadsheet")]
    Roster,
    #[error(transparent)]
    Storage(#[from] StorageFull),
    #[error("the backup is from a newer version")]
    Newer,
    /// `place` counts from 1, and `name` helps to find the record in the file.
    #[error("record {place} ({name}): {source}")]
    Record { place: usize, name: String, source: RecordError },
    #[error("a photo is not a JPEG of at most {MAX_PHOTO_KB} kB")]
    Photo,
}

#[derive(Deserialize)]
struct BackupJson<'a> {
    format: String,
    version: u32,
    /// Left as text: a newer version may hold something else here, and must still be called newer.
    #[serde(borrow)]
    records: Option<&'a RawValue>,
}

/// The file as far as the value of `"photos"`. That value and [`CLOSING`] complete it.
pub fn opening(contents: &Contents) -> String {
    let records = contents.records.iter().filter(|record| record.is_exported());
    let version = records.clone().map(AnyRecord::version).max().unwrap_or(1);
    let records: Vec<String> = records.map(AnyRecord::text).collect();
    // No import reads these. They are there so that erasing after an export loses nothing.
    let unreadable: BTreeMap<_, _> =
        contents.unreadable.iter().map(|each| (&each.key, &each.text)).collect();
    format!(
        "{{\"format\":\"{BACKUP_FORMAT}\",\"version\":{version},\n\"records\":[\n{}\n],\n\"unreadable\":{},\n\"photos\":",
        records.join(",\n"),
        json::to_string(&unreadable),
    )
}

pub const CLOSING: &str = "}\n";

/// Shares the photos out between as many files as it takes for each to be imported. Every file has
/// all the records, so they can be imported in any order.
pub fn split<T>(opening: &str, photos: Vec<T>, length_of: impl Fn(&T) -> usize) -> Vec<Vec<T>> {
    let room = (MAX_FILE_MB as usize * 1_000_000)
        .saturating_sub(opening.len() + "{}".len() + CLOSING.len());
    let (mut files, mut file, mut used) = (Vec::new(), Vec::new(), 0);
    for photo in photos {
        let length = length_of(&photo) + r#""0123456789":"","#.len();
        if used + length > room && !file.is_empty() {
            files.push(std::mem::take(&mut file));
            used = 0;
        }
        used += length;
        file.push(photo);
    }
    files.push(file);
    files
}

/// Turns down a film picked by mistake, from its size and its first characters.
pub fn check_start(start: &str, file_bytes: f64) -> Result<(), BackupError> {
    let is_too_large = file_bytes > f64::from(MAX_FILE_MB) * 1e6;
    match start.trim_ascii_start().chars().next() {
        _ if is_too_large && start.contains(BACKUP_FORMAT) => Err(BackupError::FileTooLarge),
        _ if is_too_large => Err(BackupError::LargerThanAnyBackup),
        None => Err(BackupError::Empty),
        Some('{') => Ok(()),
        Some(_) if squad::face::is_a_roster(start) => Err(BackupError::Roster),
        Some(_) => Err(BackupError::NotABackup),
    }
}

/// Checked before the text enters wasm memory. `length` is that of the file without its photos.
pub fn check_outline(format: Option<&str>, length: u32) -> Result<(), BackupError> {
    match format {
        Some(BACKUP_FORMAT) if length > MAX_RECORDS_MB * 1_000_000 => {
            Err(BackupError::RecordsTooLarge)
        }
        Some(BACKUP_FORMAT) => Ok(()),
        _ => Err(BackupError::NotABackup),
    }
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
pub fn read(text: &str) -> Result<Vec<AnyRecord>, BackupError> {
    let file: BackupJson = serde_json::from_str(text).map_err(|_| BackupError::NotABackup)?;
    let records =
        file.records.and_then(|list| serde_json::from_str::<Vec<&RawValue>>(list.get()).ok());
    match (file.format.as_str(), file.version, records) {
        (BACKUP_FORMAT, 1..=VERSION, Some(records)) => {
            let kinds = all_kinds();
            (1..).zip(records).map(|(place, text)| read_item(&kinds, place, text)).collect()
        }
        (BACKUP_FORMAT, version, _) if version > VERSION => Err(BackupError::Newer),
        _ => Err(BackupError::NotABackup),
    }
}

fn read_item(kinds: &[Kind], place: usize, text: &RawValue) -> Result<AnyRecord, BackupError> {
    let json = json_of(text.get());
    AnyRecord::read(kinds, &json).map_err(|source| {
        let name = json["name"].as_str().or(json["kind"].as_str()).unwrap_or("?");
        BackupError::Record { place, name: name.chars().take(30).collect(), source }
    })
}
