//! What changes the records. Each command reads them as they are stored now.

mod chat;
mod games;
mod invitation;
mod people;
mod rankings;

pub use self::chat::{ChatReport, receive_chat};
pub use self::games::{play_move, prune_games, put_game, results_counting};
pub use self::invitation::{
    Invitation, accept_invitation, challenge_invitation, current_daily, daily_invitation,
    decline_game, receive_link,
};
pub use self::people::{
    NameTaken, add_person, introduce, put_person, remove_person, rename_person, switch_to,
};
pub use self::rankings::{
    deal_to_guest, dismiss_guest, drop_guest, host_drawn_game, host_game, join_replies,
    set_ranking_closed, set_replies_out,
};
