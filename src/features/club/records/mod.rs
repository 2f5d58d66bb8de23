//! What five-a-side stores, and how two copies merge.

mod career;
mod club;
mod fixture;
mod growth;
mod growth_json;
mod merge;
mod queries;
mod replaced_figures;
mod rivalry;
mod season;
mod teammates;

pub use self::career::{Career, CareerJson, OtherCareer};
pub use self::club::{CURRENT_CLUB, ClubJson, Decision, NextMatch, SavedClub, card_of};
pub use self::fixture::{BOOKMARK, FAST_MATCHES, HalfTimePick, MatchJson, SavedMatch, WATCH_ONLY};
pub use self::growth::{Feat, Growth, Member, MemberKey, RECRUITS_KEPT, feats_of};
pub use self::merge::{CAREERS_KEPT, CLUBS_ADDED, CLUBS_MERGED, MATCHES_MERGED};
pub use self::queries::ClubQueries;
pub use self::replaced_figures::{ReplacedFigures, ReplacedFiguresJson};
pub use self::rivalry::{RIVALRIES_MERGED, Rivalry, RivalryJson, RivalryKey, assign_rivalries};
pub use self::season::season_aim;
pub use self::teammates::{Origin, Teammate};
