//! The words for challenges and for group games.

use crate::features::guess::records::Score;
use crate::widgets::text::Words;

pub struct TogetherText {
    // A puzzle that someone has played
    pub has_played: fn(name: &str) -> String,
    pub see_result: Words,

    // Challenges
    pub challenges_you: Words,
    pub to_beat: fn(Score) -> String,
    pub decline_question: fn(name: &str) -> String,
    pub decline: Words,
    pub wins: fn(name: &str) -> String,
    pub tie: Words,
    pub ranking: Words,

    // A group
    pub host_a_game: Words,
    pub next_player: Words,
    pub back_to_group: Words,
    pub reply_count: fn(count: usize) -> String,
    pub is_closed: Words,
    pub reply_astray: fn(name: &str) -> String,
    pub play_it_too: Words,
}
