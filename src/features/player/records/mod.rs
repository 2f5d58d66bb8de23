//! The stored records of players.

mod bin;
mod card_careers;
mod draft;
mod look;
mod player;
mod queries;
mod subject;
mod undo;

pub use self::bin::{BIN_DAYS, DeletedPlayer, PreviousPhotos, days_left};
pub use self::card_careers::CardCareers;
pub use self::draft::{CURRENT_DRAFT, SavedDraft};
pub use self::look::{Extras, Look, Pattern};
pub use self::player::SavedPlayer;
pub use self::queries::{PlayerQueries, allowed_step};
pub use self::subject::Subject;
pub use self::undo::SavedHistory;
