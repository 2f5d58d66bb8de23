//! The texts of the home screen, which each language must provide.

use crate::widgets::text::{CommonText, Words};

pub struct HomeText {
    pub common: &'static CommonText,

    // Home
    pub tagline: Words,
    pub new_today: Words,
    pub guess_pitch: Words,
    pub player_pitch: Words,
    pub shot_title: Words,
    pub shot_pitch: Words,
    pub waiting: Words,
    pub for_grown_ups: Words,
    pub cards_for_a_team: Words,
    pub secret_for_a_class: Words,
    pub check_creator: Words,
    pub check_guessing: Words,
    pub paste_link: Words,
    pub open: Words,
    pub not_a_link: Words,
    pub club_pitch: Words,
    pub club_title: Words,

    // The daily puzzle
    pub daily_pitch: Words,

    // Statistics
    pub statistics_short: Words,
}
