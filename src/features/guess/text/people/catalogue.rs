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
    pub who_is_it: fn(known: &str, typed: &str) -> String,
    pub first_will_be: fn(name: &str) -> String,
    pub went_to: fn(names: &str) -> String,
    pub games_are_for: fn(name: &str) -> String,
    pub not_a_player: fn(name: &str) -> String,
    pub has_played: fn(name: &str) -> String,
    pub see_result: Words,
    pub someone_else: Words,
    pub play_as: fn(name: &str) -> String,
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
    pub host_a_game: Words,
    pub show_to: fn(host: &str) -> String,
    pub back_to_group: Words,
    pub reply_count: fn(count: usize) -> String,
    pub is_closed: Words,
    pub reply_astray: Words,
    pub group_of: fn(name: &str) -> String,
}
