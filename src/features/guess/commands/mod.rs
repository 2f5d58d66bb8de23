//! The commands that change the guessing game's records. Each reads the latest stored state.

mod games;
mod guests;
mod invitation;

pub use self::games::{follow_person, play_move, prune_games, put_game, results_counting};
pub use self::guests::{dismiss_guest, drop_guest, guest_id, rank_guest};
pub use self::invitation::{
    Invitation, accept_invitation, challenge_invitation, current_daily, daily_invitation,
    decline_game, receive_link,
};
