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
        Score::Host => "They picked the secret.".to_owned(),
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
    host_title: "A game for a group",
    host_a_game: "For a group",
    your_secret: "Or type your own secret",
    start_group: "Start",
    draw_secret: "Draw a secret and start",
    was_drawn: "Nobody knows the secret, so you can play too.",
    has_picked: |name| format!("{name} has picked a secret."),
    pass_the_phone: "Or pass the phone round",
    paste_replies: "Replies in a chat? Paste all of it here",
    add_replies: "Add the replies",
    no_reply_found: "There is no reply link in this text. Copy the messages with their links.",
    replies_added: |count| format!("{count} {}", plural(count, "reply added", "replies added")),
    repeated: |count| format!("{count} repeated"),
    for_another_game: |count| format!("{count} for another game"),
    cut_links: |count| {
        format!("{count} {}", plural(count, "link cut or altered", "links cut or altered"))
    },
    show_to: |host| format!("Show this code to {host}"),
    skill_breaks_ties: "On equal attempts, the better skill comes first.",
    hide_names: "Hide the names",
    someone: "•••",
    close_ranking: "Close and show the secret",
    close_question: "Has everyone played? The secret will be on screen.",
    late_replies: "A reply that comes now waits in “Fix the ranking”.",
    reopen: "Open the game again",
    how_many_found: |found, of| format!("{found} out of {of} found it."),
    coach_found: |attempts| format!("Perfect play takes {attempts}."),
    coach_lost: "Even perfect play misses it.",
    search_key: "● a guess, ◆ the coach’s, │ the secret. On the right, the numbers still possible after it, for a typical player and for the coach.",
    attempt: "Try",
    the_class: "Class",
    found: "found",
    who_is_next: "Next player’s name",
    next_player: "Next player",
    back_to_group: "Back to the group",
    has_not_finished: |name| format!("{name} has not finished."),
    carry_on: "Carry on",
    drop_game: "Drop the game",
    drop_question: |name| format!("Drop {name}’s game? It will not be in the ranking."),
    fix_ranking: "Fix the ranking",
    how_to_fix: "Is someone there twice? Tick both rows and join them: their first result stands.",
    join: "Join",
    take_out: "Remove",
    put_back: "Put back",
    or_share: "Invite the class",
    replies_join: "Show the QR code, or send the link. Then scan each player’s own code with this phone’s camera.",
    host_message: |name| format!("{name} has picked a secret number. Can you find it?"),
    another_secret: "Pick another secret",
    group_of: |name| format!("Group game · {name}"),
    no_such_group: "This game is on its host’s phone. To play it, ask for its link.",
};
