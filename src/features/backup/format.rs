//! The format of a backup file: every record, then the photos. The photos are written and read on
//! the JavaScript side, so that they are never all in wasm memory.

use std::collections::BTreeMap;

use serde::Deserialize;
use serde_json::value::RawValue;

use super::all_kinds;
use crate::features::squad;
use crate::storage::{
    BACKUP_FORMAT, Contents, RecordError, Snapshot, StorageFull, VERSION, check_record, json,
    json_of,
};

/// This limit fits 5,000 players with the largest photos that the app makes (70 kB). A larger
/// export is split. The records always fit in one file, since browsers store only about 5 MB.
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
    /// A record is invalid. `place` counts from 1, and `name` helps to find the record in the file.
    #[error("record {place} ({name}): {source}")]
    Record { place: usize, name: String, source: RecordError },
    #[error("a photo is not a JPEG of at most {MAX_PHOTO_KB} kB")]
    Photo,
}

#[derive(Deserialize)]
struct BackupFile<'a> {
    format: String,
    version: u32,
    /// The records stay unparsed, so that a newer format is reported as newer, not as invalid.
    #[serde(borrow)]
    records: Option<&'a RawValue>,
}

/// Returns the file's text up to the value of `"photos"`. That value and [`CLOSING`] follow.
pub fn opening(contents: &Contents) -> String {
    let records: Vec<&str> = contents.exported.0.values().map(String::as_str).collect();
    // Unreadable records are never imported. They are exported so that erasing loses nothing.
    let unreadable: BTreeMap<_, _> =
        contents.unreadable.iter().map(|each| (&each.key, &each.text)).collect();
    format!(
        "{{\"format\":\"{BACKUP_FORMAT}\",\"version\":{VERSION},\n\"records\":[\n{}\n],\n\"unreadable\":{},\n\"photos\":",
        records.join(",\n"),
        json::to_string(&unreadable),
    )
}

pub const CLOSING: &str = "}\n";

/// Splits the photos into groups that each fit in a file of [`MAX_FILE_MB`]. Every file holds all
/// the records, so the files can be imported in any order.
pub fn split<T>(opening: &str, photos: Vec<T>, length_of: impl Fn(&T) -> usize) -> Vec<Vec<T>> {
    let room = (MAX_FILE_MB as usize * 1_000_000)
        .saturating_sub(opening.len() + "{}".len() + CLOSING.len());
    let mut files = Vec::new();
    let mut file = Vec::new();
    let mut used = 0;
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

/// Rejects a file picked by mistake, such as a video, from its size and its first characters.
pub fn check_start(start: &str, file_bytes: f64) -> Result<(), BackupError> {
    let is_too_large = file_bytes > f64::from(MAX_FILE_MB) * 1e6;
    match start.trim_ascii_start().chars().next() {
        _ if is_too_large && start.contains(BACKUP_FORMAT) => Err(BackupError::FileTooLarge),
        _ if is_too_large => Err(BackupError::LargerThanAnyBackup),
        None => Err(BackupError::Empty),
        Some('{') => Ok(()),
        Some(_) if squad::is_a_roster(start) => Err(BackupError::Roster),
        Some(_) => Err(BackupError::NotABackup),
    }
}

/// Checks the format and size before the text enters wasm memory. `length` excludes the photos.
pub fn check_outline(format: Option<&str>, length: u32) -> Result<(), BackupError> {
    match format {
        Some(BACKUP_FORMAT) if length > MAX_RECORDS_MB * 1_000_000 => {
            Err(BackupError::RecordsTooLarge)
        }
        Some(BACKUP_FORMAT) => Ok(()),
        _ => Err(BackupError::NotABackup),
    }
}

/// Accepts only a small JPEG in a data URL, never an address that the page would fetch.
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

/// Parses and checks every record first, so that a file with one invalid record changes nothing.
pub fn read(text: &str) -> Result<Snapshot, BackupError> {
    let file: BackupFile = serde_json::from_str(text).map_err(|_| BackupError::NotABackup)?;
    let records =
        file.records.and_then(|list| serde_json::from_str::<Vec<&RawValue>>(list.get()).ok());
    match (file.format.as_str(), file.version, records) {
        (BACKUP_FORMAT, 1..=VERSION, Some(records)) => read_records(&records),
        (BACKUP_FORMAT, version, _) if version > VERSION => Err(BackupError::Newer),
        _ => Err(BackupError::NotABackup),
    }
}

fn read_records(records: &[&RawValue]) -> Result<Snapshot, BackupError> {
    let kinds = all_kinds();
    let mut snapshot = Snapshot::default();
    for (place, record) in (1..).zip(records) {
        let refusal = |source| {
            let json = json_of(record.get());
            let name = json["name"].as_str().or(json["kind"].as_str()).unwrap_or("?");
            BackupError::Record { place, name: name.chars().take(30).collect(), source }
        };
        let checked = check_record(&kinds, json_of(record.get())).map_err(refusal)?;
        if !checked.is_exported {
            continue;
        }
        // Two different records with the same id would overwrite each other.
        let earlier = snapshot.0.insert(checked.key, record.get().to_owned());
        if earlier.is_some_and(|earlier| earlier != record.get()) {
            return Err(refusal(RecordError::field("id")));
        }
    }
    Ok(snapshot)
}
