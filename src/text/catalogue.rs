//! Everything the app says. Each language fills in the whole struct, so a missing translation
//! does not compile. `{0}` and `{0|one|many}` are explained at [`Text::fill`].

use super::Language;
use crate::rules::guess::{Difficulty, Fit, Hint};
use crate::rules::player::{Attribute, Group, Position, Stat, Tier, Verdict};
use crate::save::Theme;

type Words = &'static str;

#[cfg_attr(test, derive(Debug))]
pub struct Text {
    pub language: Language,

    // Everywhere
    pub decimal_mark: Words,
    pub percent: Words,
    pub labelled: Words,
    pub back: Words,
    pub home: Words,
    pub cancel: Words,
    pub next: Words,
    pub copied: Words,
    pub copy_by_hand: Words,

    // Refusals
    pub number_empty: Words,
    pub not_a_number: Words,
    pub not_whole: Words,
    pub out_of_range: Words,
    pub name_empty: Words,
    pub name_too_long: Words,
    pub over_budget: Words,
    pub fourth_too_high: Words,

    // Home
    pub tagline: Words,
    pub guess_title: Words,
    pub guess_pitch: Words,
    pub player_title: Words,
    pub player_pitch: Words,

    // Settings
    pub settings: Words,
    pub language_label: Words,
    pub theme: Words,
    pub themes: [Words; Theme::COUNT],

    // The guessing game
    pub your_name: Words,
    pub difficulty: Words,
    pub difficulties: [Words; Difficulty::COUNT],
    pub attempts: Words,
    pub always_winnable: Words,
    pub best_chance: Words,
    pub play: Words,
    pub your_turn: Words,
    pub attempts_left: Words,
    pub first_prompt: Words,
    pub hints: [Words; Hint::COUNT],
    pub your_guess: Words,
    pub submit_guess: Words,
    pub erase_digit: Words,
    pub already_ruled_out: Words,
    pub candidates: Words,
    pub run: Words,
    pub fits: [Words; Fit::COUNT],
    pub guesses_so_far: Words,
    pub give_up: Words,
    pub give_up_question: Words,
    pub won: Words,
    pub lost: Words,
    pub well_done: Words,
    pub good_try: Words,
    pub secret_was: Words,
    pub new_game: Words,

    // The creator
    pub step_of: Words,
    pub identity: Words,
    pub name: Words,
    pub age: Words,
    pub years: Words,
    pub number: Words,
    pub position: Words,
    pub positions: [Words; Position::COUNT],
    pub budget: Words,
    pub budget_drawn: Words,
    pub total: Words,
    pub spend_points: Words,
    pub groups: [Words; Group::COUNT],
    pub groups_short: [Words; Group::COUNT],
    pub attributes: [Words; Attribute::COUNT],
    pub confirmed: Words,
    pub to_redo: Words,
    pub points_to_spend: Words,
    pub points_left: Words,
    pub one_less: Words,
    pub one_more: Words,
    pub fits_budget: Words,
    pub confirm_group: Words,
    pub season: Words,
    pub stats: [Words; Stat::COUNT],
    pub season_intro: Words,
    pub see_rating: Words,
    pub start_over: Words,
    pub start_over_question: Words,
    pub new_player: Words,

    // The sheet
    pub sheet: Words,
    pub mean: Words,
    pub scores: Words,
    pub attribute_score: Words,
    pub stats_score: Words,
    pub malus: Words,
    pub at_cap: Words,
    pub rating: Words,
    pub working: Words,
    pub edit: Words,
    pub copy_sheet: Words,

    // The verdict
    pub verdict: Words,
    pub verdict_discipline: Words,
    pub crafts: [Words; Position::COUNT],
    pub seasons: [[Words; Verdict::WORDINGS]; Tier::COUNT],
    pub work_on: [Words; Group::COUNT],
}
