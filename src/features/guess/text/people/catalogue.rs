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
    pub back_to_group: Words,
    pub has_not_finished: fn(name: &str) -> String,
    pub carry_on: Words,
    pub drop_game: Words,
    pub drop_question: fn(name: &str) -> String,
    pub fix_ranking: Words,
    pub how_to_fix: Words,
    pub join: Words,
    pub take_out: Words,
    pub put_back: Words,
    pub or_share: Words,
    pub replies_join: Words,
    pub host_message: fn(name: &str) -> String,
    pub another_secret: Words,
    pub group_of: fn(name: &str) -> String,
    pub no_such_group: Words,
}
