//! In English.

#![deny(unused_variables)]

use super::ClassText;
use crate::widgets::text::en::plural;

pub static ENGLISH: ClassText = ClassText {
    host_title: "A game for a group",
    your_secret: "Your secret, if you want to pick it",
    start_group: "Start",
    draw_secret: "Draw a secret and start",
    was_drawn: "Nobody knows the secret. You can play too, as long as you have seen nobody’s result.",
    has_picked: |name| format!("{name} has picked a secret."),
    pass_the_phone: "Pass this phone round",
    replies_by_chat: "Replies in a chat",
    paste_replies: "Paste all of the chat here",
    full_screen: "Full screen",
    send_link: "Send the link",
    add_replies: "Add the replies",
    no_reply_found: "There is no reply link in this text. Copy the messages with their links.",
    replies_added: |count| format!("{count} {}", plural(count, "reply added", "replies added")),
    repeated: |count| format!("{count} repeated"),
    set_aside: |count| format!("{count} set aside"),
    for_another_game: |count| format!("{count} for another game"),
    cut_links: |count| {
        format!("{count} {}", plural(count, "link cut or altered", "links cut or altered"))
    },
    quoted: |start| format!("“{start}…”"),
    ask_again: |messages| {
        format!("Not counted: {messages}. Copy the whole message again, or ask for it again.")
    },
    chat_too_long: |thousands| {
        format!(
            "This text is too long: the limit is {thousands},000 characters. Paste only the latest messages."
        )
    },
    latest_reply: |name| format!("latest: {name}"),
    skill_breaks_ties: "On equal attempts, the better skill comes first.",
    hide_names: "Hide the names",
    numbered: |name, number| format!("{name} (no. {number})"),
    save_ranking: "Save as a spreadsheet",
    ranking_file: "ranking",
    columns: ["Place", "Name", "Number", "Attempts", "Skill"],
    someone: "•••",
    close_ranking: "Close and show the secret",
    close_question: "Has everyone played? The secret will be on screen.",
    close_on_guest: |name| {
        format!("{name} has not finished, and cannot once the secret is on screen. Close anyway?")
    },
    late_replies: "A reply that comes now waits in “Fix the ranking”.",
    reopen: "Open the game again",
    how_many_found: |found, of| format!("{found} out of {of} found it."),
    coach_found: |attempts| format!("Perfect play takes {attempts}."),
    coach_lost: "Even perfect play misses it.",
    search_key: "● a pupil, ◆ the coach, │ the secret",
    attempt: "Try",
    numbers_left: "Numbers left",
    the_class: "Typical pupil",
    found: "found",
    who_is_next: "Next player’s name",
    has_not_finished: |name| format!("{name} has not finished."),
    carry_on: "Carry on",
    drop_game: "Drop the game",
    drop_question: |name| format!("Drop {name}’s game? It will not be in the ranking."),
    fix_ranking: "Fix the ranking",
    how_to_fix: "Is someone there twice? Tick both rows and merge them: their first result stands.",
    join: "Merge",
    take_out: "Remove",
    put_back: "Put back",
    or_share: "Scan this code to play",
    replies_join: "When a pupil has finished, scan their code with this phone’s camera.",
    host_message: |name| format!("{name} has a secret number for you. Can you find it?"),
    another_secret: "Pick another secret",
    no_such_group: "This game is on its host’s phone. To play it, ask for its link.",
};
