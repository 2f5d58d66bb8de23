//! Records in storage, and the envelope of links. This module knows no game: each feature has its
//! own kinds of [`Record`]. Every format is versioned and kept for ever (`docs/formats.md`).
//!
//! Nothing here touches the browser: the [`Store`] is given a [`Backend`].

mod adapters;
mod backend;
mod conflicts;
mod contents;
pub mod encoding;
mod error;
mod id;
pub mod json;
mod kind;
mod link;
mod record;
mod setting;
mod snapshot;
mod store;
mod table;
mod transaction;

pub use self::adapters::{AsList, AsRecord, is_default};
pub use self::backend::{Backend, StorageFull};
pub use self::conflicts::{Conflict, LostWrite, take_outdated_changes};
pub use self::contents::{Contents, Damage, Stray, Unreadable, ids_named, unused_ids};
pub use self::error::{InvalidField, RecordError};
pub use self::id::{Id, IdError, NewIds};
pub use self::kind::{CheckedRecord, RecordKind, check_record};
pub use self::link::{Content, LinkError, seal, unseal};
pub use self::record::{Record, Upgrade, VERSION, json_of, read_record, record_text, storage_key};
pub use self::setting::{Setting, SettingText};
pub use self::snapshot::Snapshot;
pub use self::store::{ERASED, Records, Store, record_key};
pub use self::table::{OpenTables, Table};
pub use self::transaction::Receipt;

use crc::{CRC_32_ISO_HDLC, Crc};

use crate::rules::calendar::Day;

/// The same checksum as zlib's.
pub static CRC_32: Crc<u32> = Crc::<u32>::new(&CRC_32_ISO_HDLC);

/// The format name written in a backup file.
pub const BACKUP_FORMAT: &str = "sur-cent-backup";

/// The time, as the phone has it.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Now {
    /// Since 1970, UTC.
    pub seconds: u32,
    /// The player's own date.
    pub day: Day,
}
