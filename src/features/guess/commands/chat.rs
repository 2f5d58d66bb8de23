//! A whole chat, pasted by a host: every reply in it joins the ranking.

use super::{challenge_invitation, receive_link};
use crate::features::guess::link::Challenge;
use crate::features::guess::records::{GuessQueries, Score};
use crate::route::Route;
use crate::storage::{Id, Now, Store};

/// The links that a chat held. The host's own is none of these.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct ChatReport {
    pub added: usize,
    pub repeated: usize,
    pub for_another_game: usize,
    pub damaged: usize,
}

pub fn receive_chat(store: &Store, id: Id, chat: &str, now: Now) -> ChatReport {
    let (mut report, people) = (ChatReport::default(), store.people());
    let senders = || store.ranking(id).map_or(0, |ranking| ranking.replies(&people).len());
    for route in Route::all_in(chat) {
        let Route::Challenge(code) = route else { continue };
        let Ok(link) = Challenge::read(&code) else {
            report.damaged += 1;
            continue;
        };
        let is_a_reply = link.sender.score != Score::Host;
        let invitation = challenge_invitation(store, link);
        if invitation.id != id {
            report.for_another_game += 1;
        } else if is_a_reply {
            let before = senders();
            receive_link(store, &invitation, now);
            *(if senders() > before { &mut report.added } else { &mut report.repeated }) += 1;
        }
    }
    report
}
