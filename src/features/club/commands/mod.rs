//! What changes the records. Each command reads them as they are stored now.

mod clubs;
mod matches;

pub use self::clubs::{
    change_club, found_club, has_idle_club, pick_player, put_season_on_cards, swap_places,
};
pub use self::matches::{
    begin_friendly, begin_league_match, count_friendly, start_second_half, watch_match,
};
