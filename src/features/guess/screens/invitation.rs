//! A game whose puzzle comes from the address: a day's, or a friend's. If the player's name is
//! known, the router has started it already.

use std::sync::Arc;

use leptos::context::Provider;
use leptos::prelude::*;
use leptos_use_interval_fn::use_interval_fn;

use super::GameScreen;
use super::name_field::{NameField, Naming};
use super::ranking::{Challenger, RankingPanel};
use super::who_is_playing::PeopleLink;
use crate::browser::clock;
use crate::context::{use_router, use_saves};
use crate::features::guess::commands::{
    Invitation, accept_invitation, challenge_invitation, daily_invitation,
};
use crate::features::guess::link::Challenge;
use crate::features::guess::records::{GameOwner, GuessQueries};
use crate::features::guess::tab::use_tab;
use crate::features::guess::text::use_text;
use crate::route::Route;
use crate::rules::calendar::Day;
use crate::storage::{Id, Store};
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

/// Who is known to be looking at this screen.
#[derive(Clone, Copy)]
pub struct Watcher(RwSignal<Option<GameOwner>>);

impl Watcher {
    pub fn is(self, owner: GameOwner) {
        self.0.try_set(Some(owner));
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
        <PeopleLink label=t.people.someone_else.to_owned() class="button" />
        <Link to=Route::Home label=t.common.home class="button primary" />
                        </div>
                    </Screen>
                }
        .into_any(),
        None => view! { <Welcome title invitation=invitation.clone() /> }.into_any(),
    };
    let game = Memo::new(move |_| saves.game(id));
    // Whoever finds a finished puzzle on screen may not be the one who played it. So it shows only to
    // the person who played or asked for it here, and only until the turn changes.
    let (tab, watcher) = (use_tab(), Watcher(RwSignal::new(None)));
    Effect::new(move || {
        let owner = saves.owner();
        watcher.0.update(|watcher| _ = watcher.take_if(|watcher| *watcher != owner));
    });
    let is_shown = move || {
        let is_over = game.read().as_ref().is_some_and(|saved| saved.game.is_over());
        let may_be_another =
            || saves.is_shared() || tab.other_name(saves.owner_name().as_ref()).is_some();
        !is_over || watcher.0.get() == Some(saves.owner()) || !may_be_another()
    };
    let cover = move || view! { <Cover title id on_lift=move || watcher.is(saves.owner()) /> };
    view! {
        <Provider value=watcher>
            <Show when=is_shown fallback=cover>
                <GameScreen game fallback=without_a_game.clone() />
            </Show>
        </Provider>
    }
}

#[component]
fn Cover(title: &'static str, id: Id, #[prop(into)] on_lift: Callback<()>) -> impl IntoView {
    let (saves, t) = (use_saves(), use_text());
    let has_played = move || saves.owner_name().map(|name| (t.people.has_played)(&isolated(&name)));
    view! {
        <Screen title subtitle=super::date_of(id, t) back=super::way_back(id)>
            <p class="panel" prop:textContent=move || has_played().unwrap_or_default()></p>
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
    let (naming, t) = (Naming::new(), use_text());
    let Invitation { id, puzzle, link } = invitation.clone();
    let is_for_anyone = link.as_ref().is_none_or(|link| link.guesses.is_empty());
    let enter = move || {
        let invitation = invitation.clone();
        let accept = move |store: &Store, name| {
            accept_invitation(store, invitation.clone(), Some(name), clock::now());
        };
        naming.play_as(naming.check()?, Arc::new(accept));
        Ok(())
    };
    view! {
        <Screen title subtitle=super::date_of(id, t) class="welcome">
            <Form on_submit=enter>
                <small hidden=is_for_anyone>{t.people.reply_astray}</small>
                {link.map(|link| view! { <Challenger rival=link.sender /> })}
                <p>{t.rules_of(puzzle.setup())}</p> <RankingPanel id />
                <NameField naming /> <Submit label=t.play />
            </Form>
        </Screen>
    }
}
