//! The commands with which a host runs a game and its ranking.

mod chat;
mod hosting;

pub use self::chat::{ChatReport, ChatTooLong, MAX_CHAT_LENGTH, receive_chat};
pub use self::hosting::{
    deal_to_guest, host_drawn_game, host_game, join_replies, set_ranking_closed, set_replies_out,
};
