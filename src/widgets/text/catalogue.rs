//! Each language fills in the whole struct, so a missing translation does not compile. A message
//! with arguments is a function, and a table is a `match`.

use crate::rules::language::Language;

pub type Words = &'static str;

pub struct CommonText {
    pub language: Language,

    // Everywhere
    pub decimal_mark: Words,
    pub percent: fn(value: usize) -> String,
    pub labelled: fn(label: &str, value: &str) -> String,
    pub back: Words,
    pub home: Words,
    pub cancel: Words,
    pub copied: Words,
    pub copy_by_hand: Words,
    pub close: Words,

    // Refusals
    pub number_empty: Words,
    pub not_a_number: Words,
    pub not_whole: Words,
    pub out_of_range: fn(min: u16, max: u16) -> String,
    pub name_empty: Words,
    pub name_too_long: fn(length: usize, max: usize) -> String,

    // Home
    pub guess_title: Words,
    pub player_title: Words,
    pub resume: fn(what: &str) -> String,

    // Settings
    pub settings: Words,

    // The guessing game
    pub run: fn(first: u16, last: u16) -> String,

    // The squad
    pub squad: Words,
    pub delete: Words,
    pub show_more: Words,

    // Notices
    pub not_kept: Words,
    pub only_in_memory: Words,
    pub damaged: fn(count: usize) -> String,
    pub from_newer: fn(count: usize) -> String,
    pub update_ready: Words,
    pub update: Words,
    pub loading: Words,
    pub retry: Words,
    pub reload: Words,
    pub not_downloaded: Words,

    // Backups
    pub backup: Words,
    pub export_failed: Words,
    pub file_unreadable: Words,

    // The daily puzzle
    pub daily_title: Words,
    pub past_puzzles: Words,

    // Links
    pub link: Words,
    pub qr_code: Words,
    pub too_long_for_qr: Words,
    pub link_damaged: Words,
    pub link_newer: Words,

    // Statistics
    pub day_streak: fn(count: usize) -> String,

    // The card
    pub done: Words,
}
