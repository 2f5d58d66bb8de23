//! The words for several players: on one phone, by link, and in a group.

use std::cmp::Ordering;

use crate::features::guess::records::Score;
use crate::widgets::text::Words;

pub struct PeopleText {
    // One phone
    pub title: Words,

    pub is_playing: fn(name: &str) -> String,
    pub intro: Words,
    pub not_them: fn(name: &str) -> String,
    pub has_played: fn(name: &str) -> String,
    pub see_result: Words,
    pub someone_else: Words,
    pub you_first: Words,
    pub add_someone: Words,
    pub add: Words,
    pub rename: Words,
    pub new_name: Words,
    pub name_taken: Words,
    pub remove_question: fn(name: &str) -> String,

    // Challenges
    pub challenges_you: Words,
    pub to_beat: fn(Score) -> String,
    pub challenge_from: fn(name: &str) -> String,
    pub send_back: Words,
    pub reply: Words,
    pub how_they_learn: fn(name: &str) -> String,
    pub wins: fn(name: &str) -> String,
    pub tie: Words,
    pub ranking: Words,
    pub duels: Words,
    pub duel_results: fn(Ordering, count: usize) -> Words,

    // A group
    pub host_title: Words,
    pub host_a_game: Words,
    pub your_secret: Words,
    pub start_group: Words,
    pub has_picked: fn(name: &str) -> String,
    pub pass_the_phone: Words,
    pub who_is_next: Words,
    pub next_player: Words,
    pub or_share: Words,
    pub replies_join: Words,
    pub host_message: fn(name: &str) -> String,
    pub another_secret: Words,
    pub group_of: fn(name: &str) -> String,
    pub no_such_group: Words,
}
