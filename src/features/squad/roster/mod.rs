//! A team's list of players, as a spreadsheet holds it. `docs/coaches.md` says what is understood.
//!
//! Text becomes a [`Spreadsheet`], whose columns are guessed and can be corrected. With the user's
//! [`Choices`], the table gives a preview: an [`Entry`] for each row, which the store applies.

mod birth;
mod cell;
mod choices;
mod column;
mod csv;
mod guess;
mod message;
mod namesakes;
mod preview;
mod row;
mod spreadsheet;

pub use self::birth::{DateOrder, OrderSign};
pub use self::cell::guarded;
pub use self::choices::{Choices, RowChoices, Target};
pub use self::column::Column;
pub use self::csv::{
    MAX_COLUMNS, MAX_FILE_MB, MAX_ROWS, RosterError, Row, check_roster_start, write_csv,
};
pub use self::preview::{Entry, Fate, preview};
pub use self::row::{Cause, Fault};
pub use self::spreadsheet::{ColumnQuestion, Omission, Spreadsheet};
