//! The words of the checks.

use crate::features::player::text::PlayerText;
use crate::rules::check::{Answer, Cause, GameRule, Untried};
use crate::rules::guess::Difficulty;
use crate::widgets::text::{CommonText, Words};

pub struct CheckText {
    pub common: &'static CommonText,
    pub player: &'static PlayerText,

    pub title: Words,
    pub creator: Words,
    pub guessing: Words,
    pub right: Words,
    pub wrong: Words,
    pub unchecked: Words,

    // The pasted output
    pub paste_output: Words,
    pub paste_note: Words,
    pub check: Words,
    pub like_this: Words,
    pub no_sheet: Words,
    pub what_to_paste: Words,
    pub too_long: fn(thousands: usize) -> String,
    pub all_right: fn(sheets: usize) -> Words,
    pub right_but_incomplete: Words,
    pub has_mistake: Words,
    pub sheet_number: fn(number: usize, of: usize) -> String,

    // A mistake
    pub first_mistake: Words,
    pub total: Words,
    pub budgets: Words,
    pub attributes: Words,
    pub stats: Words,
    pub out_of_range: fn(value: &str, min: u16, max: u16) -> String,
    pub wrong_sum: fn(sum: &str, total: &str) -> String,
    pub wrong_shares: fn(floors: &str) -> String,
    pub wrong_fourth: fn(printed: &str, expected: &str) -> String,
    pub wrong_figure: fn(printed: &str, expected: &str) -> String,
    pub not_a_number: fn(expected: &str) -> String,
    pub hint: Words,
    pub causes: fn(Cause) -> Words,
    pub other_position: fn(position: &str) -> String,

    // The lines of a sheet
    pub follows: Words,
    pub missing: fn(part: &str) -> String,
    pub lacks_a_line: Words,
    pub rounded_otherwise: fn(exercise: &str) -> String,
    pub spare_points: fn(exercise: &str) -> String,
    pub weights: fn(first_three: &str, fourth: &str) -> String,

    // What to try next
    pub try_next: Words,
    pub all_tried: Words,
    pub try_position: fn(position: &str, season: &str, score: u16) -> String,
    pub suggestions: fn(Untried) -> Words,

    // The guessing game
    pub how_it_works: Words,
    pub n_max: Words,
    pub start: Words,
    pub what_is_checked: Words,
    pub launch: Words,
    pub type_difficulty: Words,
    pub type_guess: Words,
    pub new_game: fn(Difficulty) -> Words,
    pub game_titles: fn(Difficulty) -> Words,
    pub difficulty: Words,
    pub what_did_it_answer: Words,
    pub answers: fn(Answer) -> Words,
    pub take_back: Words,
    pub start_again: Words,
    pub start_again_question: Words,
    pub game_is_right: Words,
    pub game_is_wrong: Words,
    pub copy_report: Words,
    pub game_rules: fn(GameRule) -> Words,
    pub game_hints: fn(GameRule) -> Words,
}
