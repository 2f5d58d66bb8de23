//! The backup file: every record, then the photos. The browser adds and takes out the photos by
//! itself, so that they never pass through wasm memory.

use std::fmt::Write;

use super::json::Json;
use super::{Fault, Record, Store};

const FORMAT: &str = "sur-cent-backup";
const VERSION: u32 = 1;

/// Room for 5,000 players with photos as large as the app makes them (70 kB). The records of an
/// export always fit: browsers give a site some 5 MB for them.
pub const MAX_FILE_MB: u32 = 400;
pub const MAX_RECORDS_MB: u32 = 16;
pub const MAX_PHOTO_KB: u32 = 200;

#[derive(Clone, Debug, PartialEq, Eq)]
pub enum BackupError {
    FileTooLarge,
    RecordsTooLarge,
    /// The browser could not open the file.
    Unreadable,
    Empty,
    /// It starts like JSON and does not end like it.
    CutShort,
    NotABackup,
    Newer,
    /// The record at `place` (from 1), whose `name` may help to find it.
    Record {
        place: usize,
        name: String,
        fault: Fault,
    },
    Photo,
}

/// The file as far as the value of `"photos"`. That value and [`CLOSING`] complete it.
pub fn opening(store: &Store) -> String {
    let mut text = format!("{{\"format\":\"{FORMAT}\",\"version\":{VERSION},\n\"records\":[");
    for (index, record) in store.records().iter().enumerate() {
        _ = write!(text, "{}\n{}", if index == 0 { "" } else { "," }, record.write());
    }
    // No import reads these. They are there so that erasing after an export loses nothing.
    let unreadable = store.unreadable().into_iter().map(|(key, text, _)| (key, Json::Text(text)));
    _ = write!(text, "\n],\n\"unreadable\":{},\n\"photos\":", Json::Object(unreadable.collect()));
    text
}

pub const CLOSING: &str = "}\n";

/// Checks every record, so that a file with one fault changes nothing.
pub fn read(text: &str) -> Result<Vec<Record>, BackupError> {
    let json = Json::parse(text).ok_or(BackupError::NotABackup)?;
    let (Some(FORMAT), Some(version @ 1..)) =
        (json.get("format").as_text(), json.get("version").as_number())
    else {
        return Err(BackupError::NotABackup);
    };
    if version > VERSION {
        return Err(BackupError::Newer);
    }
    let mut records = Vec::new();
    for (place, item) in (1..).zip(json.get("records").as_list().ok_or(BackupError::NotABackup)?) {
        records.push(Record::read(item).map_err(|fault| {
            let name = item.get("name").as_text().or(item.get("kind").as_text()).unwrap_or("?");
            BackupError::Record { place, name: name.chars().take(30).collect(), fault }
        })?);
    }
    Ok(records)
}

/// The `TextDecoder` label for a file that starts with these bytes. JSON starts with an ASCII
/// character, so UTF-16 shows even without a byte order mark.
pub fn encoding(start: &[u8]) -> &'static str {
    match start {
        [0xff, 0xfe, ..] | [1..=0xff, 0, ..] => "utf-16le",
        [0xfe, 0xff, ..] | [0, 1..=0xff, ..] => "utf-16be",
        _ => "utf-8",
    }
}
