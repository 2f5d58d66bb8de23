//! The records that five-a-side stores.

mod career;
mod club;
mod drills;
mod growth;
mod progress;
mod queries;
mod recruit_id;
mod replaced_figures;
mod rivalry;
mod saved_match;
mod season;
mod stored_players;
mod teammates;

pub use self::career::{Career, Continues, OtherCareer};
pub use self::club::{CURRENT_CLUB, Decision, NextMatch, SavedClub, card_of};
pub use self::drills::Drills;
pub use self::growth::{Feat, Growth, Member, MemberKey, feats_of};
pub use self::progress::{MatchProgress, Rise};
pub use self::queries::ClubQueries;
pub use self::recruit_id::{are_of_one_offer, recruit_id, recruit_seed};
pub use self::replaced_figures::ReplacedFigures;
pub use self::rivalry::{FriendlyScore, Rivalry, RivalryKey};
pub use self::saved_match::{BOOKMARK, FAST_MATCHES, HalfTimePick, SavedMatch, WATCH_ONLY};
pub use self::season::season_aim;
pub use self::teammates::{Origin, Teammate, reserve_id};
