//! A friend's puzzle, from a link.

use leptos::prelude::*;

use super::invitation::InvitationScreen;
use crate::save::Invitation;
use crate::save::link::Challenge;
use crate::ui::state::{use_saves, use_text};
use crate::ui::widgets::DeadEnd;

#[component]
pub fn ChallengeLink(code: String) -> impl IntoView {
    let (saves, t) = (use_saves(), use_text());
    match Challenge::read(&code) {
        Ok(challenge) => {
            let invitation = untrack(|| Invitation::to_challenge(challenge, |id| saves.game(id)));
            view! { <InvitationScreen title=t.challenge invitation /> }.into_any()
        }
        Err(error) => view! { <DeadEnd title=t.challenge reason=t.link_error(error) /> }.into_any(),
    }
}
