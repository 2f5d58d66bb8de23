//! In English.

#![deny(unused_variables)]

use super::TogetherText;
use crate::features::guess::records::Score;
use crate::widgets::text::en::plural;

pub static ENGLISH: TogetherText = TogetherText {
    // A puzzle that someone has played
    has_played: |name| {
        format!("{name} has played this puzzle. The secret is hidden, in case you haven’t.")
    },
    see_result: "See the result",

    // Challenges
    challenges_you: "challenges you!",
    to_beat: |score| match score {
        Score::Won(count) => format!("To beat: {count} {}.", plural(count, "attempt", "attempts")),
        Score::Lost => "They missed it: find it to win.".to_owned(),
        Score::Host => "One secret for everyone.".to_owned(),
    },
    decline_question: |name| {
        format!("Turn down the challenge from {name}? Only its link can bring it back.")
    },
    decline: "Turn it down",
    wins: |name| format!("{name} wins the duel"),
    tie: "A tie!",
    ranking: "Ranking",

    // A group
    host_a_game: "For a group",
    next_player: "Next player",
    back_to_group: "Back to the group",
    reply_count: |count| format!("{count} {}", plural(count, "reply", "replies")),
    is_closed: "closed",
    reply_astray: |name| {
        format!(
            "This is a pupil’s reply, from {name}. It has not been counted: its game was started in another browser, or in the installed app. Open or paste the link there."
        )
    },
    play_it_too: "Play this puzzle too",
};
