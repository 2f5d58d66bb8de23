//! A game whose puzzle comes from the address: a day's, or a friend's. If the player's name is
//! known, the router has started it already.

use leptos::prelude::*;

use super::GameScreen;
use super::ranking::{Challenger, RankingPanel};
use super::setup::{NameField, name_or_refusal};
use crate::browser::clock;
use crate::route::Route;
use crate::rules::calendar::Day;
use crate::save::link::Challenge;
use crate::save::{Id, Invitation};
use crate::text::isolated;
use crate::ui::state::{screen_memo, use_clock, use_saves, use_text};
use crate::ui::widgets::{Button, DeadEnd, Form, Keyed, Link, PeopleLink, Screen, Submit};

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
    let game = screen_memo(move || saves.game(id));
    // On a shared phone, whoever opens a finished puzzle may not be the one who played it.
    let is_over = game.get_untracked().is_some_and(|saved| saved.game.is_over());
    let is_covered = RwSignal::new(is_over && untrack(|| saves.is_shared()));
    let screen = move |is_hidden| {
        if is_hidden {
            view! { <Cover title id on_lift=move || is_covered.set(false) /> }.into_any()
        } else {
            view! { <GameScreen game fallback=without_a_game.clone() /> }.into_any()
        }
    };
    view! { <Keyed value=move || is_covered.get() children=screen /> }
}

#[component]
fn Cover(title: &'static str, id: Id, #[prop(into)] on_lift: Callback<()>) -> impl IntoView {
    let (saves, t) = (use_saves(), use_text());
    let name = saves.person().map(|person| isolated(&person.name)).unwrap_or_default();
    view! {
        <Screen title subtitle=super::date_of(id, t) back=super::way_back(id)>
            <p class="panel">{(t.people.has_played)(&name)}</p>
            <RankingPanel id />
            <div class="actions">
                <Button label=t.people.see_result on:click=move |_| on_lift.run(()) />
                <PeopleLink label=t.people.someone_else.to_owned() class="button primary" />
            </div>
        </Screen>
    }
}

/// Gives the rules, and asks for a name.
#[component]
fn Welcome(title: &'static str, invitation: Invitation) -> impl IntoView {
    let (saves, t) = (use_saves(), use_text());
    let Invitation { id, puzzle, link } = invitation.clone();
    let enter = move || {
        let name = name_or_refusal(saves, t)?;
        saves.change(|store| store.accept(invitation.clone(), Some(name), clock::now()));
        Ok(())
    };
    view! {
        <Screen title subtitle=super::date_of(id, t) class="welcome">
            <Form on_submit=enter>
                {link.map(|link| view! { <Challenger rival=link.sender /> })}
                <p>{t.rules_of(puzzle.setup())}</p> <RankingPanel id />
                <NameField /> <Submit label=t.play />
            </Form>
        </Screen>
    }
}
