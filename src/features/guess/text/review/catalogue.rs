//! The texts about finished games, which each language must provide.

use std::cmp::Ordering;

use crate::features::guess::text::GuessText;
use crate::rules::guess::{Judgement, Mode};
use crate::widgets::text::{CommonText, Words};

pub struct ReviewText {
    pub common: &'static CommonText,
    pub game: &'static GuessText,

    // Home
    pub hello: fn(name: &str) -> String,

    // The guessing game
    pub a_lie: Words,

    // A result, and the games with others that follow it
    pub share: Words,
    pub the_lie: fn(number: usize, hint: &str) -> String,
    pub no_lie: Words,
    pub challenge_from: fn(name: &str) -> String,
    pub send_back: Words,
    pub reply: Words,
    pub how_they_learn: fn(name: &str) -> String,
    pub duels: Words,
    pub duel_results: fn(Ordering, count: usize) -> Words,
    pub show_code: Words,
    pub show_to: fn(host: &str) -> String,
    pub full_screen: Words,
    pub at_most: Words,
    pub group_of: fn(name: &str) -> String,

    // Backups
    pub added_games: fn(count: usize) -> String,
    pub added_results: fn(count: usize) -> String,
    pub added_rankings: fn(count: usize) -> String,

    // The coach
    pub sure_win: Words,
    pub skill: Words,
    pub how_skill_is_scored: Words,
    pub key_guess: fn(number: usize) -> String,
    pub every_guess: Words,
    pub lost_the_sure_win: fn(guess: u16, best: u16) -> String,
    pub gambled: fn(guess: u16, best: u16) -> String,
    pub could_do_better: fn(guess: u16, best: u16) -> String,
    pub long_shot: fn(guess: u16, best: u16) -> String,
    pub well_chosen: fn(guess: u16) -> String,
    pub stopped_with: fn(count: usize) -> String,
    pub in_a_summary: Words,
    pub this_week: Words,
    pub what_is_shared: Words,
    pub day_not_played: Words,
    pub judgements: fn(Judgement) -> Words,
    pub narrowed: fn(before: usize, after: usize) -> String,
    pub coach_would: fn(guess: u16) -> String,
    pub as_coach: Words,
    pub wasted: Words,

    // The daily puzzle
    pub next_puzzle: Words,
    pub play_today: Words,
    pub past_note: Words,
    pub weekdays: [Words; 7],
    pub day_won: Words,
    pub day_won_late: Words,
    pub day_begun: Words,
    pub earlier: Words,
    pub later: Words,

    // Links
    pub challenge_a_friend: Words,
    pub your_number: fn(number: u64) -> String,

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
