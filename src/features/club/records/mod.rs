//! What five-a-side stores, and how two copies merge.

mod career;
mod club;
mod fixture;
mod merge;
mod queries;
mod rivalry;

pub use self::career::{Career, CareerJson, OtherCareer};
pub use self::club::{CURRENT_CLUB, ClubJson, Decision, NextMatch, SavedClub, card_of, footballer};
pub use self::fixture::{BOOKMARK, FAST_MATCHES, HalfTimePick, MatchJson, SavedMatch, WATCH_ONLY};
pub use self::merge::{CAREERS_KEPT, CLUBS_ADDED, CLUBS_MERGED, MATCHES_MERGED};
pub use self::queries::ClubQueries;
pub use self::rivalry::{RIVALRIES_MERGED, Rivalry, RivalryJson, RivalryKey, assign_rivalries};
