//! English, with British spelling.

// A message that leaves out one of its arguments must not compile.
#![deny(unused_variables)]

use super::CommonText;
use crate::rules::language::Language;

pub fn plural(count: usize, one: &'static str, many: &'static str) -> &'static str {
    if count == 1 { one } else { many }
}

pub static ENGLISH: CommonText = CommonText {
    language: Language::English,

    // Everywhere
    decimal_mark: ".",
    percent: |value| format!("{value}%"),
    labelled: |label, value| format!("{label}: {value}"),
    back: "Back",
    home: "Home",
    cancel: "Cancel",
    copied: "Copied!",
    copy_by_hand: "Select this text to copy it",
    close: "Close",

    // Refusals
    number_empty: "It is empty: type a number first.",
    not_a_number: "That is not a number. Use digits.",
    not_whole: "It must be a whole number, with no decimals.",
    out_of_range: |min, max| format!("Pick a number from {min} to {max}."),
    name_empty: "The name is empty: type one, or a nickname.",
    name_too_long: |length, max| {
        format!("The name is too long: {length} characters, and {max} is the most.")
    },

    // Home
    guess_title: "The secret number",
    player_title: "Create a footballer",
    resume: |what| format!("Carry on · {what}"),

    // Settings
    settings: "Settings",

    // The guessing game
    run: |first, last| format!("{first} to {last}"),

    // The squad
    squad: "Squad",
    delete: "Delete",
    show_more: "Show more",

    // Notices
    not_kept: "Nothing is being kept: storage is blocked or full. You can play, but export a backup before you close this page.",
    only_in_memory: "Done, but only for this visit: this device would not save it.",
    damaged: |count| {
        format!(
            "{count} saved {} damaged and could not be read. Nothing was erased, and the rest is intact.",
            plural(count, "item is", "items are")
        )
    },
    from_newer: |count| {
        format!(
            "{count} saved {} a newer version of the app. Nothing was erased.",
            plural(count, "item needs", "items need")
        )
    },
    update_ready: "A new version is ready. Your games are kept.",
    update: "Update",
    loading: "Loading…",
    retry: "Try again",
    reload: "Reload the page",
    not_downloaded: "This screen could not be downloaded. Nothing is lost. Check your connection, then try again.",

    // Backups
    backup: "Backup",
    export_failed: "The browser could not make the file.",
    file_unreadable: "The browser could not open this file.",

    // The daily puzzle
    daily_title: "The daily puzzle",
    past_puzzles: "Past days",

    // Links
    link: "Link",
    qr_code: "QR code",
    too_long_for_qr: "This link is too long for a QR code. Share it instead.",
    link_damaged: "This link is cut short or altered. If its message ends in “Read more”, tap that, then the link. Or copy the whole message, and paste it on the home screen.",
    link_newer: "This link is altered, or comes from a newer version of the app.",

    // Statistics
    day_streak: |count| format!("{} in a row", plural(count, "day", "days")),

    // The card
    done: "Done",
};
