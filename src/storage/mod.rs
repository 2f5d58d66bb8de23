//! Records in storage, and the envelope of links. It knows no game: each feature brings its own
//! kinds of [`Record`]. Every format is versioned and kept for ever (`docs/formats.md`).
//!
//! Nothing here touches the browser: the [`Store`] is given a [`Backend`].

mod backend;
mod contents;
pub mod encoding;
mod error;
mod id;
mod import;
pub mod json;
mod kind;
mod link;
mod record;
mod records;
mod setting;
mod store;
mod table;
mod transaction;

pub use self::backend::{Backend, StorageFull};
pub use self::contents::{Contents, Damage, Unreadable, unused_ids};
pub use self::error::{RecordError, bad, deserialize, parse, parse_ids};
pub use self::id::{Id, IdError};
pub use self::import::{Counter, Import, ImportReport};
pub use self::kind::{AnyRecord, Kind};
pub use self::link::{Content, LinkError, seal, unseal};
pub use self::record::{
    Envelope, Record, VERSION, envelope, json_of, read_record, record_text, storage_key,
};
pub use self::records::Records;
pub use self::setting::{SETTINGS_ADDED, Setting, SettingText};
pub use self::store::{ERASED, Store, record_key};
pub use self::table::{OpenTables, Table};
pub use self::transaction::Receipt;

use crc::{CRC_32_ISO_HDLC, Crc};

use crate::rules::calendar::Day;

/// The same checksum as zlib's.
pub static CRC_32: Crc<u32> = Crc::<u32>::new(&CRC_32_ISO_HDLC);

/// What a backup file calls itself.
pub const BACKUP_FORMAT: &str = "sur-cent-backup";

/// The time, as the phone has it.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Now {
    /// Since 1970, UTC.
    pub seconds: u32,
    /// The player's own date.
    pub day: Day,
}
