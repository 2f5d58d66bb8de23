//! In English.

#![deny(unused_variables)]

use super::PeopleText;
use crate::widgets::text::en::plural;

pub static ENGLISH: PeopleText = PeopleText {
    common: &crate::widgets::text::ENGLISH,
    title: "Who is playing?",
    is_playing: |name| format!("{name} is playing · Change"),
    intro: "Each person has their own guessing games, streaks and statistics. The cards and the club are everyone’s.",
    not_them: |name| format!("Not {name}? Add yourself"),
    not_you: |name| format!("Not {name}?"),
    who_is_it: |known, typed| {
        format!(
            "The games on this phone are {known}’s. Is {typed} someone new, or a new name for {known}?"
        )
    },
    is_someone_else: |typed| format!("{typed} is someone else"),
    rename_to: |known, typed| format!("Rename {known} to {typed}"),
    first_will_be: |name| format!("{name} will be first on the list. Add the others here."),
    went_to: |names| format!("The file’s guessing games went to {names}. Is that right?"),
    games_are_for: |name| {
        format!("The guessing games and the streak here are {name}’s. Is that you?")
    },
    not_a_player: |name| format!("Forget “{name}”"),
    someone_else: "Someone else’s turn",
    play_as: |name| format!("Play as {name}"),
    you_first: "Add yourself first, then the others.",
    add_someone: "Someone new",
    add: "Add",
    rename: "Rename",
    new_name: "New name",
    name_taken: "Someone here has that name. Add an initial.",
    remove_question: |name| {
        format!(
            "Delete {name}, with their games, streaks and statistics? This cannot be undone. The cards stay."
        )
    },
    your_name: "Your name",
    added_people: |count| format!("{count} {}", plural(count, "person", "people")),
};
