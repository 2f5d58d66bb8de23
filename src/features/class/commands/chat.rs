//! Reads a chat that a host has pasted, and adds every reply in it to the ranking.

use crate::features::guess::link::Challenge;
use crate::features::guess::records::{GuessQueries, Inbox, Received, Score, is_own_link};
use crate::features::people::records::PeopleQueries;
use crate::route::Route;
use crate::storage::{Id, Now, Store};

/// The longest chat accepted, in characters. It fits about 3,000 replies with their messages.
pub const MAX_CHAT_LENGTH: usize = 500_000;
/// How much of a message is quoted, in characters.
const EXCERPT_LENGTH: usize = 40;
/// The text that marks the first line of a shared result.
const RESULT_HEADING: &str = "Sur Cent ·";

#[derive(Clone, Copy, Debug, PartialEq, Eq, thiserror::Error)]
#[error("the chat is over {MAX_CHAT_LENGTH} characters")]
pub struct ChatTooLong;

/// What became of the links in a chat. The host's own link is not counted.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct ChatReport {
    pub added: usize,
    pub repeated: usize,
    /// Replies that came after the ranking closed, or that the host took out.
    pub set_aside: usize,
    pub for_another_game: usize,
    /// The start of each message whose link is damaged. In a chat, that part names the sender.
    pub damaged: Vec<String>,
}

pub fn receive_chat(
    store: &Store,
    id: Id,
    chat: &str,
    now: Now,
) -> Result<ChatReport, ChatTooLong> {
    if chat.chars().nth(MAX_CHAT_LENGTH).is_some() {
        return Err(ChatTooLong);
    }
    let mut report = ChatReport::default();
    let Some(mut ranking) = store.ranking(id) else { return Ok(report) };
    let puzzle = ranking.puzzle;
    let people = store.people();
    let mut inbox = Inbox::new(&mut ranking, &people);
    for (code, message) in challenges_in(chat) {
        match Challenge::read(&code) {
            Err(_) => report.damaged.push(excerpt(message)),
            Ok(link) if link.id != id || link.puzzle != puzzle => report.for_another_game += 1,
            Ok(link) if link.sender.score == Score::Host => {}
            Ok(link) if link.sender_id.is_none() && is_own_link(store, &link, id) => {
                report.repeated += 1;
            }
            Ok(link) => match inbox.receive(&link, now.seconds) {
                Some(Received::Added) => report.added += 1,
                Some(Received::SetAside) => report.set_aside += 1,
                Some(Received::Repeated) | None => report.repeated += 1,
            },
        }
    }
    store.put(&ranking);
    Ok(report)
}

/// Returns the start of a message. The link is left out unless the message has no other text.
fn excerpt(message: &str) -> String {
    let words = message.split("http").next().unwrap_or_default().trim();
    let start = if words.contains(char::is_alphanumeric) { words } else { message };
    start.chars().take(EXCERPT_LENGTH).collect()
}

/// Returns the code of each challenge link, with the first line of the link's message.
fn challenges_in(chat: &str) -> Vec<(String, &str)> {
    let mut found = Vec::new();
    let mut heading = None;
    let mut previous = None;
    for line in chat.lines().map(str::trim).filter(|line| !line.is_empty()) {
        if line.contains(RESULT_HEADING) {
            heading = Some(line);
        }
        let routes = Route::all_in(line);
        if routes.is_empty() {
            previous = Some(line);
            continue;
        }
        let is_bare = line.starts_with("http");
        let start = heading.or(if is_bare { previous } else { None }).unwrap_or(line);
        for route in routes {
            if let Route::Challenge(code) = route {
                found.push((code, start));
            }
        }
        heading = None;
        previous = None;
    }
    found
}
