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
    /// They came late, or the host took them out.
    pub set_aside: usize,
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
            if invitation.link.as_ref().is_some_and(|link| is_set_aside(store, id, link)) {
                report.set_aside += 1;
            } else if senders() > before {
                report.added += 1;
            } else {
                report.repeated += 1;
            }
        }
    }
    report
}

fn is_set_aside(store: &Store, id: Id, link: &Challenge) -> bool {
    store.ranking(id).is_some_and(|ranking| {
        ranking
            .links
            .iter()
            .position(|known| known == link)
            .is_some_and(|place| ranking.is_out(place))
    })
}
