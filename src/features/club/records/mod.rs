//! What five-a-side stores, and how two copies merge.

mod club;
mod fixture;
mod queries;
mod rivalry;

pub use self::club::{
    CLUBS_MERGED, CURRENT_CLUB, ClubJson, NextMatch, SavedClub, card_of, footballer,
};
pub use self::fixture::{FAST_MATCHES, MATCHES_MERGED, MatchJson, SavedMatch};
pub use self::queries::ClubQueries;
pub use self::rivalry::{RIVALRIES_MERGED, Rivalry, RivalryJson};
