//! A team's list of players, as a spreadsheet or a message holds it. `docs/coaches.md` says what
//! is understood.
//!
//! Text becomes a [`Spreadsheet`], whose columns are guessed and can be corrected. With the user's
//! [`Choices`] and the [`KnownCards`], it gives a preview: an [`Entry`] for each row.

mod birth;
mod cards;
mod cell;
mod choices;
mod column;
mod csv;
mod entry;
mod guess;
mod line;
mod matching;
mod message;
mod names;
mod namesakes;
mod omissions;
mod preview;
mod row;
mod spaces;
mod spreadsheet;
pub mod workbook;

pub use self::birth::{DateOrder, OrderSign};
pub use self::cell::guarded;
pub use self::choices::{Choices, RowChoices, Target};
pub use self::column::Column;
pub use self::csv::{MAX_COLUMNS, MAX_FILE_MB, MAX_ROWS, RosterError, Row, check_roster_start};
pub use self::entry::{Doubt, Entry, Fate, Lesson, Protected, Question};
pub use self::matching::KnownCards;
pub use self::omissions::Omission;
pub use self::preview::preview;
pub use self::row::{Cause, Fault};
pub use self::spreadsheet::{ColumnQuestion, Spreadsheet};
