//! The words of a shot and of the shoot-out.

use crate::rules::player::Attribute;
use crate::rules::shot::Habit;
use crate::widgets::text::{CommonText, Words};

pub struct ShotText {
    pub common: &'static CommonText,
    pub attributes: fn(Attribute) -> Words,

    // A shot
    pub lesson: Words,
    pub bluff_lesson: Words,
    pub find_the_habit: fn(keeper: &str) -> String,
    pub aim: Words,
    pub aim_left: Words,
    pub aim_right: Words,
    pub shoot_at: fn(aim: u16) -> String,
    pub ruled_out: fn(aim: u16) -> String,
    pub touches_left: fn(count: usize) -> String,
    pub gap_width: fn(width: u16) -> String,
    pub too_far_left: Words,
    pub too_far_right: Words,
    pub in_the_gap: Words,
    pub somewhere: fn(first: u16, last: u16) -> String,
    pub unless_bluffed: fn(first: u16, last: u16) -> String,
    pub bluff_called: Words,
    pub goal: Words,
    pub saved: Words,
    pub gap_was: fn(first: u16, last: u16) -> String,
    pub bluffed_at: fn(aim: u16) -> String,
    pub play_on: Words,
    pub habits: fn(Habit) -> Words,
    pub leaves_open: fn(keeper: &str, part: &str) -> String,
    pub mute: Words,
    pub sounds: Words,

    // The shoot-out
    pub title: Words,
    pub begin: Words,
    pub shot_against: fn(number: usize, of: usize, keeper: &str) -> String,
    pub goals_and_saves: fn(goals: usize, saves: usize) -> String,
    pub perfect: Words,
    pub won: Words,
    pub level: Words,
    pub keeper_won: Words,
    pub friend_won: Words,
    pub best: fn(goals: usize, of: usize) -> String,
    pub new_best: Words,
    pub your_friend: Words,
    pub scored: fn(who: &str, goals: usize, of: usize) -> String,
    pub you_scored: fn(goals: usize) -> String,
    pub challenge: Words,
    pub send_score: Words,
    pub message: fn(goals: usize, of: usize) -> String,
    pub someone_else: Words,
    pub again: Words,
    pub whole_match: Words,
    pub added_shootouts: fn(count: usize) -> String,
}
