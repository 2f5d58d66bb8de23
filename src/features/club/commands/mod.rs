//! What changes the records. Each command reads them as they are stored now.

mod clubs;
mod figures;
mod growth;
mod matches;

pub use self::clubs::{
    add_club, bench_player, change_club, delete_club, delete_club_for_good, found_club,
    keep_career, pick_player, restore_club, swap_places, take_up_career,
};
pub use self::figures::{put_season_on_cards, take_season_off_cards};
pub use self::growth::{
    auto_train, make_recruits_card, migrate_clubs, recruit_to_release, recruits_on_offer,
    sign_recruit, train, write_card_careers,
};
pub use self::matches::{
    aim_shot, begin_friendly, begin_league_match, count_friendly, mark_sent, pass_shot,
    pick_at_half_time, put_match, start_second_half, watch_match,
};
