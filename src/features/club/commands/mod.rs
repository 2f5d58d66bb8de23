//! The commands that change the club's records. Each command reads the latest stored state.

mod clubs;
mod figures;
mod growth;
mod matches;
mod recruits;

pub use self::clubs::{
    add_club, bench_player, change_club, change_formation, delete_club, delete_club_for_good,
    found_club, keep_career, pick_player, remove_expired, restore_club, swap_places,
    take_up_career,
};
pub use self::figures::restore_figures;
pub use self::growth::{choose_drill, set_manual_training, train_team, write_card_careers};
pub use self::matches::{
    add_to_rivalry, aim_shot, begin_friendly, begin_league_match, count_friendly,
    finish_from_half_time, hide_gap, mark_sent, pass_shot, pick_at_half_time, put_match,
    receive_match, start_second_half, watch_match,
};
pub use self::recruits::{make_recruits_card, recruits_on_offer, replaced_by, sign_recruit};
