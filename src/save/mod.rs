//! What is stored and shared. Every format is versioned and kept for ever (`docs/formats.md`), and
//! whatever comes in is checked by the rules. Nothing here touches the browser: the [`Store`] is
//! given a [`Backend`].

pub mod backup;
pub mod encoding;
mod id;
mod json;
pub mod link;
mod record;
pub mod roster;
mod store;

use crc::{CRC_32_ISO_HDLC, Crc};

pub use self::id::{Id, IdError};
pub use self::record::{
    BIN_DAYS, Contender, DeletedPlayer, Extras, GameOwner, Key, Kind, Language, LastImport, Look,
    NextMatch, Outcome, Outcomes, Pattern, Pending, Person, PreviousPhoto, Ranking, Record,
    RecordError, Results, Rivalry, SavedClub, SavedDraft, SavedGame, SavedMatch, SavedPlayer,
    Score, Setting, Settings, SquadOrder, Theme, TypedGuess, days_left,
};
pub use self::store::{
    Backend, Contents, Damage, Import, ImportReport, Invitation, NameTaken, Place, Store,
};
use crate::rules::calendar::Day;

/// The same checksum as zlib's.
static CRC_32: Crc<u32> = Crc::<u32>::new(&CRC_32_ISO_HDLC);

/// The time, as the phone has it.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Now {
    /// Since 1970, UTC.
    pub seconds: u32,
    /// The player's own date.
    pub day: Day,
}
