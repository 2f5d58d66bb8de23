//! In English.

#![deny(unused_variables)]

use std::cmp::Ordering;

use super::PeopleText;
use crate::features::guess::records::Score;
use crate::widgets::text::en::plural;

pub static ENGLISH: PeopleText = PeopleText {
    // One phone
    title: "Who is playing?",
    is_playing: |name| format!("{name} is playing · Change"),
    intro: "Each person has their own guessing games, streaks and statistics. The cards and the club are everyone’s.",
    not_them: |name| format!("Not {name}? Add yourself"),
    who_is_it: |known, typed| {
        format!(
            "The games on this phone are {known}’s. Is {typed} someone new, or a new name for {known}?"
        )
    },
    first_will_be: |name| format!("{name} will be first on the list. Add the others here."),
    went_to: |names| format!("The file’s guessing games went to {names}. Is that right?"),
    games_are_for: |name| {
        format!("The guessing games and the streak here are {name}’s. Is that you?")
    },
    not_a_player: |name| format!("Forget “{name}”"),
    has_played: |name| {
        format!("{name} has played this puzzle. The secret is hidden, in case you haven’t.")
    },
    see_result: "See the result",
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

    // Challenges
    challenges_you: "challenges you!",
    to_beat: |score| match score {
        Score::Won(count) => format!("To beat: {count} {}.", plural(count, "attempt", "attempts")),
        Score::Lost => "They missed it: find it to win.".to_owned(),
        Score::Host => "One secret for everyone.".to_owned(),
    },
    challenge_from: |name| format!("{name} challenges you"),
    send_back: "Your result",
    reply: "Send it back",
    how_they_learn: |name| format!("Send your result back: that is how {name} finds out."),
    wins: |name| format!("{name} wins the duel"),
    tie: "A tie!",
    ranking: "Ranking",
    duels: "Recent duels",
    duel_results: |result, count| match result {
        Ordering::Less => plural(count, "win", "wins"),
        Ordering::Equal => plural(count, "tie", "ties"),
        Ordering::Greater => plural(count, "defeat", "defeats"),
    },

    // A group
    host_a_game: "For a group",
    show_to: |host| format!("Show your code to {host}"),
    back_to_group: "Back to the group",
    reply_count: |count| format!("{count} {}", plural(count, "reply", "replies")),
    is_closed: "closed",
    reply_astray: "This is a pupil’s reply. To count it, open it where the game was started.",
    group_of: |name| format!("Group game · {name}"),
};
