//! A game whose puzzle comes from the address: a day's, or a friend's. If the player's name is
//! known, the router has started it already.

use leptos::prelude::*;
use leptos_use_interval_fn::use_interval_fn;

use super::GameScreen;
use super::ranking::{Challenger, RankingPanel};
use super::setup::{NameField, name_or_refusal};
use super::who_is_playing::PeopleLink;
use crate::browser::clock;
use crate::context::{use_router, use_saves};
use crate::features::guess::commands::{
    Invitation, accept_invitation, challenge_invitation, daily_invitation,
};
use crate::features::guess::link::Challenge;
use crate::features::guess::records::GuessQueries;
use crate::features::guess::text::use_text;
use crate::route::Route;
use crate::rules::calendar::Day;
use crate::storage::Id;
use crate::widgets::text::isolated;
use crate::widgets::{Button, DeadEnd, Form, Link, Screen, Submit};

/// Without a day, today's puzzle.
#[component]
pub fn DailyPuzzle(day: Option<Day>) -> impl IntoView {
    let (saves, router, today, t) = (use_saves(), use_router(), clock::now().day, use_text());
    // At midnight a puzzle that has begun moves to its own address, and `#/daily` to the new day.
    let follow_clock = move || {
        let now = clock::now();
        if router.route() == Route::Daily(None) && now.day != today {
            let has_begun = saves.daily_game(today).is_some_and(|game| game.has_begun(now));
            router.replace(Route::Daily(has_begun.then_some(today)));
        }
    };
    use_interval_fn(follow_clock, 1000);
    match saves.read(|store| daily_invitation(store, day.unwrap_or(today), today)) {
        Some(invitation) => {
            view! { <InvitationScreen title=t.common.daily_title invitation /> }.into_any()
        }
        None => view! { <DeadEnd title=t.common.daily_title reason=t.no_such_puzzle /> }.into_any(),
    }
}

#[component]
pub fn ChallengeLink(code: String) -> impl IntoView {
    let (saves, t) = (use_saves(), use_text());
    match Challenge::read(&code) {
        Ok(link) => {
            let invitation = saves.read(|store| challenge_invitation(store, link));
            view! { <InvitationScreen title=t.challenge invitation /> }.into_any()
        }
        Err(error) => {
            view! { <DeadEnd title=t.challenge reason=t.common.link_error(error) /> }.into_any()
        }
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
                    <Link to=Route::Home label=t.common.home class="button primary" />
                </div>
            </Screen>
        }
        .into_any(),
        None => view! { <Welcome title invitation=invitation.clone() /> }.into_any(),
    };
    let game = Memo::new(move |_| saves.game(id));
    // On a shared phone, whoever opens a finished puzzle may not be the one who played it.
    let is_over = game.get_untracked().is_some_and(|saved| saved.game.is_over());
    let is_covered = RwSignal::new(is_over && untrack(|| saves.is_shared()));
    let cover = move || view! { <Cover title id on_lift=move || is_covered.set(false) /> };
    view! {
        <Show when=move || !is_covered.get() fallback=cover>
            <GameScreen game fallback=without_a_game.clone() />
        </Show>
    }
}

#[component]
fn Cover(title: &'static str, id: Id, #[prop(into)] on_lift: Callback<()>) -> impl IntoView {
    let (saves, t) = (use_saves(), use_text());
    let name = saves.person_playing().map(|person| isolated(&person.name)).unwrap_or_default();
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
        saves
            .change(|store| accept_invitation(store, invitation.clone(), Some(name), clock::now()));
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
