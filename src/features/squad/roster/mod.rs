//! A team's list of players, as a spreadsheet holds it. `docs/coaches.md` says what is understood.
//!
//! Text becomes a [`Spreadsheet`], whose columns are guessed and can be corrected. With the user's
//! [`Choices`], the table gives a preview: an [`Entry`] for each player, which the store applies.

mod cell;
mod column;
mod namesakes;
mod preview;
mod row;
mod spreadsheet;

pub use self::cell::guarded;
pub use self::column::Column;
pub use self::preview::{Choices, Entry, Fate, preview};
pub use self::row::{Cause, Fault};
pub use self::spreadsheet::{
    MAX_COLUMNS, MAX_FILE_MB, MAX_ROWS, RosterError, Row, Spreadsheet, check_roster_start,
    write_csv,
};
