//! What changes the records. Each command reads them as they are stored now.

mod clubs;
mod matches;

pub use self::clubs::{
    bench_player, change_club, found_club, keep_career, pick_player, put_season_on_cards,
    swap_places, take_up_career,
};
pub use self::matches::{
    aim_shot, begin_friendly, begin_league_match, count_friendly, mark_sent, pass_shot,
    pick_at_half_time, put_match, start_second_half, watch_match,
};
