//! In English.

#![deny(unused_variables)]

use super::HomeText;

pub static ENGLISH: HomeText = HomeText {
    common: &crate::widgets::text::ENGLISH,

    // Home
    tagline: "Numbers and football, from\u{a0}0\u{a0}to\u{a0}100",
    new_today: "New",
    guess_pitch: "Find it in as few attempts as you can",
    player_pitch: "Make your own card, rated out of 100",
    shot_title: "Take a shot",
    shot_pitch: "Five shots to beat the keeper",
    waiting: "Waiting for you",
    for_grown_ups: "For coaches and teachers",
    cards_for_a_team: "Print a team’s cards",
    secret_for_a_class: "One secret for a whole class",
    check_creator: "Check a program: the player",
    check_guessing: "Check a program: the number",
    paste_link: "Got a link? Paste it here",
    open: "Open",
    not_a_link: "That is not a Sur Cent link. Check that you copied all of it.",
    club_pitch: "Five-a-side: take your cards to the top",
    club_title: "My club",

    // The daily puzzle
    daily_pitch: "Beware: one hint may lie",

    // Statistics
    statistics_short: "Stats",
};
