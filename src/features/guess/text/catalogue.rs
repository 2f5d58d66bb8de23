//! What each language must be able to say.

use super::people::PeopleText;
use crate::rules::guess::{Clue, Difficulty, Fit, Judgement, Luck, Mode, Variant};
use crate::widgets::text::{CommonText, Words};

pub struct GuessText {
    pub common: &'static CommonText,
    pub people: &'static PeopleText,

    // Everywhere
    pub share: Words,

    // Home
    pub hello: fn(name: &str) -> String,

    // The guessing game
    pub your_name: Words,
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
    pub example: Words,
    pub lesson: Words,
    pub lie_spent: Words,
    pub the_lie: fn(number: usize, hint: &str) -> String,
    pub no_lie: Words,
    pub a_lie: Words,

    // Backups
    pub added_games: fn(count: usize) -> String,
    pub added_results: fn(count: usize) -> String,
    pub added_people: fn(count: usize) -> String,
    pub added_rankings: fn(count: usize) -> String,

    // The coach
    pub sure_win: Words,
    pub skill: Words,
    pub luck: fn(Luck) -> Words,
    pub luck_in_brief: fn(Luck) -> Words,
    pub how_skill_is_scored: Words,
    pub key_guess: fn(number: usize) -> String,
    pub every_guess: Words,
    pub you: Words,
    pub the_coach: Words,
    pub lost_the_sure_win: fn(guess: u16, best: u16) -> String,
    pub gambled: fn(guess: u16, best: u16) -> String,
    pub could_do_better: fn(guess: u16, best: u16) -> String,
    pub long_shot: fn(guess: u16, best: u16) -> String,
    pub well_chosen: fn(guess: u16) -> String,
    pub coach_needs: fn(count: usize) -> String,
    pub judgements: fn(Judgement) -> Words,
    pub narrowed: fn(before: usize, after: usize) -> String,
    pub coach_would: fn(guess: u16) -> String,
    pub as_coach: Words,
    pub wasted: Words,

    // The daily puzzle
    pub daily_number: fn(number: u32) -> String,
    pub daily_done: fn(result: &str) -> String,
    pub next_puzzle: Words,
    pub play_today: Words,
    pub past_note: Words,
    pub weekdays: [Words; 7],
    pub day_won: Words,
    pub day_won_late: Words,
    pub day_begun: Words,
    pub earlier: Words,
    pub later: Words,
    pub no_such_puzzle: Words,

    // Links
    pub challenge: Words,
    pub puzzle_rules: fn(max: u16, attempts: usize) -> String,
    pub no_win: Words,
    pub challenge_a_friend: Words,

    // Statistics
    pub statistics: Words,
    pub no_statistics: Words,
    pub modes: fn(Mode) -> Words,
    pub played: fn(count: usize) -> String,
    pub win_rate: Words,
    pub streak: Words,
    pub best_streak: Words,
    pub attempts_chart: Words,
    pub skill_trend: Words,
    pub skill_chart: Words,
    pub latest_games: fn(count: usize) -> String,
    pub games_before: fn(count: usize) -> String,
}
