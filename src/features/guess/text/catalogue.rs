//! The texts of the guessing game, which each language must provide.

use super::together::TogetherText;
use crate::features::people::text::PeopleText;
use crate::rules::guess::{Clue, Difficulty, Fit, Variant};
use crate::widgets::text::{CommonText, Words};

pub struct GuessText {
    pub common: &'static CommonText,
    pub people: &'static PeopleText,
    pub together: &'static TogetherText,

    // Everywhere

    // The guessing game
    pub difficulty: Words,
    pub difficulties: fn(Difficulty) -> Words,
    pub attempts: fn(count: usize) -> String,
    pub always_winnable: Words,
    pub just_enough: Words,
    pub best_chance: fn(wins: u32, games: u32, per_cent: &str) -> String,
    pub play: Words,
    pub your_turn: Words,
    pub attempts_left: fn(count: usize) -> String,
    pub first_prompt: fn(max: u16) -> String,
    pub clue: fn(Clue) -> String,
    pub your_guess: Words,
    pub submit_guess: Words,
    pub erase_digit: Words,
    pub already_ruled_out: fn(value: u16) -> String,
    pub candidates: fn(count: usize) -> String,
    pub fit_every_hint: fn(count: usize, others: usize) -> String,
    pub fits: fn(Fit) -> Words,
    pub guesses_so_far: Words,
    pub give_up: Words,
    pub give_up_question: Words,
    pub won: fn(count: usize) -> String,
    pub lost: Words,
    pub gave_up: Words,
    pub next_time: Words,
    pub well_done: Words,
    pub good_try: Words,
    pub secret_was: Words,
    pub new_game: Words,
    pub variant: Words,
    pub variants: fn(Variant) -> Words,
    pub variant_titles: fn(Variant) -> Words,
    pub variant_pitches: fn(Variant) -> Words,
    pub max: Words,
    pub how_it_works: Words,
    pub lesson: Words,
    pub find_the_secret: Words,
    pub lie_spent: Words,

    // The coach
    pub you: Words,
    pub the_coach: Words,

    // The daily puzzle
    pub daily_number: fn(number: u32) -> String,
    pub daily_done: fn(result: &str) -> String,
    pub no_such_puzzle: Words,

    // Links
    pub challenge: Words,
    pub puzzle_rules: fn(max: u16, attempts: usize) -> String,
    pub no_win: Words,
}
