//! The texts about sharing a phone, which each language must provide.

use crate::widgets::text::{CommonText, Words};

pub struct PeopleText {
    pub common: &'static CommonText,
    pub title: Words,
    pub is_playing: fn(name: &str) -> String,
    pub intro: Words,
    pub not_them: fn(name: &str) -> String,
    pub not_you: fn(name: &str) -> String,
    pub who_is_it: fn(known: &str, typed: &str) -> String,
    pub is_someone_else: fn(typed: &str) -> String,
    pub rename_to: fn(known: &str, typed: &str) -> String,
    pub first_will_be: fn(name: &str) -> String,
    pub went_to: fn(names: &str) -> String,
    pub games_are_for: fn(name: &str) -> String,
    pub not_a_player: fn(name: &str) -> String,
    pub someone_else: Words,
    pub play_as: fn(name: &str) -> String,
    pub you_first: Words,
    pub add_someone: Words,
    pub add: Words,
    pub rename: Words,
    pub new_name: Words,
    pub name_taken: Words,
    pub remove_question: fn(name: &str) -> String,
    pub your_name: Words,
    pub added_people: fn(count: usize) -> String,
}
