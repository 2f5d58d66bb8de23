//! What is stored of players, and how two copies merge.

mod bin;
mod card_careers;
mod common_json;
mod draft;
mod look;
mod merge;
mod player;
mod previous_photos;
mod queries;
mod undo;

pub use self::bin::{BIN_DAYS, DeletedJson, DeletedPlayer, days_left};
pub use self::card_careers::{CardCareers, CardCareersJson, Honours};
pub use self::draft::{CURRENT_DRAFT, DraftJson, SavedDraft};
pub use self::look::{Extras, Look, Pattern};
pub use self::merge::{
    DELETED_ADDED, DRAFTS_ADDED, PHOTOS_ADDED, PLAYERS_ADDED, PLAYERS_KEPT_TWICE, PLAYERS_UPDATED,
};
pub use self::player::{PlayerJson, SavedPlayer};
pub use self::previous_photos::{PreviousPhotos, PreviousPhotosJson, RemovedPhoto};
pub use self::queries::{PlayerQueries, allowed_step};
pub use self::undo::{SavedHistory, UndoJson};
