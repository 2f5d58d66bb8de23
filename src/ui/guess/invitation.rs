//! A game whose puzzle comes from the address: a day's, or a friend's. If the player's name is
//! known, the router has started it already.

use leptos::prelude::*;

use super::GameScreen;
use super::ranking::{Challenger, RankingPanel};
use super::setup::{NameField, name_or_refusal};
use crate::route::Route;
use crate::rules::calendar::Day;
use crate::save::Invitation;
use crate::save::link::Challenge;
use crate::ui::state::{use_clock, use_router, use_saves, use_text};
use crate::ui::widgets::{DeadEnd, Form, Link, Screen, Submit};

/// Without a day, today's puzzle.
#[component]
pub fn DailyPuzzle(day: Option<Day>) -> impl IntoView {
    let (saves, clock, t) = (use_saves(), use_clock(), use_text());
    let today = untrack(|| clock.today());
    match saves.read(|store| store.daily_invitation(day.unwrap_or(today), today)) {
        Some(invitation) => {
            view! { <InvitationScreen title=t.daily_title invitation /> }.into_any()
        }
        None => view! { <DeadEnd title=t.daily_title reason=t.no_such_puzzle /> }.into_any(),
    }
}

#[component]
pub fn ChallengeLink(code: String) -> impl IntoView {
    let (saves, t) = (use_saves(), use_text());
    match Challenge::read(&code) {
        Ok(link) => {
            let invitation = saves.read(|store| store.invitation(link));
            view! { <InvitationScreen title=t.challenge invitation /> }.into_any()
        }
        Err(error) => view! { <DeadEnd title=t.challenge reason=t.link_error(error) /> }.into_any(),
    }
}

#[component]
fn InvitationScreen(title: &'static str, invitation: Invitation) -> impl IntoView {
    let (saves, t) = (use_saves(), use_text());
    let id = invitation.id;
    let without_a_game = move || match saves.outcomes().of_game(id) {
        // Only the result of an old game is kept. Its secret is known, so it is not dealt again.
        Some(counted) => view! {
            <Screen title subtitle=super::date_of(id, t)>
                <p class="panel">{(t.daily_done)(&t.result(counted.won_in))}</p>
                <RankingPanel id />
                <div class="actions">
                    <Link to=Route::Home label=t.home class="button primary" />
                </div>
            </Screen>
        }
        .into_any(),
        None => view! { <Welcome title invitation=invitation.clone() /> }.into_any(),
    };
    view! { <GameScreen id=Some(id) fallback=without_a_game /> }
}

/// Gives the rules, and asks for a name.
#[component]
fn Welcome(title: &'static str, invitation: Invitation) -> impl IntoView {
    let (saves, router, t) = (use_saves(), use_router(), use_text());
    let enter = move || name_or_refusal(saves, t).map(|_| router.replace(router.route()));
    let Invitation { id, puzzle, link } = invitation;
    view! {
        <Screen title subtitle=super::date_of(id, t) class="welcome">
            <Form on_submit=enter>
                {link.map(|link| view! { <Challenger rival=link.sender /> })}
                <p>{t.rules_of(puzzle.setup())}</p> <NameField /> <Submit label=t.play />
            </Form>
        </Screen>
    }
}
