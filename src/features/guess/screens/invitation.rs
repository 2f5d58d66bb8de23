//! The screens for a daily puzzle or a challenge link. If the player's name is known, opening the
//! address has already started the game.

use std::sync::Arc;

use leptos::context::Provider;
use leptos::prelude::*;

use super::GameScreen;
use super::ranking::{Challenger, RankingPanel};
use crate::browser::clock;
use crate::context::{Router, use_router, use_saves, use_today};
use crate::features::guess::commands::{
    Invitation, accept_invitation, challenge_invitation, daily_invitation, follow_person,
};
use crate::features::guess::link::Challenge;
use crate::features::guess::records::{GuessQueries, SavedGame};
use crate::features::guess::text::use_text;
use crate::features::people::records::{GameOwner, PeopleQueries};
use crate::features::people::screens::{NameField, Naming, PeopleLink, use_typed_name};
use crate::route::Route;
use crate::rules::calendar::Day;
use crate::storage::{Id, Store};
use crate::widgets::text::isolated;
use crate::widgets::{Button, DeadEnd, Form, Link, Screen, Submit};

/// How long after a move a reload still shows a class game's result without the cover.
const JUST_SEEN_SECONDS: u32 = 600;

/// Shows the puzzle of `day`, or today's puzzle if no day is given.
#[component]
pub fn DailyPuzzle(day: Option<Day>) -> impl IntoView {
    let saves = use_saves();
    let router = use_router();
    let today = clock::now().day;
    let t = use_text();
    // At midnight a begun game moves to its dated address. Otherwise the new day's puzzle opens.
    let follow_clock = move || {
        let now = clock::now();
        if router.route() == Route::Daily(None) && now.day != today {
            let has_begun = saves.daily_game(today).is_some_and(|game| game.has_begun(now));
            router.replace(Route::Daily(has_begun.then_some(today)));
        }
    };
    let date = use_today();
    Effect::new(move || {
        date.track();
        untrack(follow_clock);
    });
    match saves.read(|store| daily_invitation(store, day.unwrap_or(today), today)) {
        Some(invitation) => {
            view! { <InvitationScreen title=t.common.daily_title invitation /> }.into_any()
        }
        None => view! { <DeadEnd title=t.common.daily_title reason=t.no_such_puzzle /> }.into_any(),
    }
}

#[component]
pub fn ChallengeLink(code: String) -> impl IntoView {
    let saves = use_saves();
    let t = use_text();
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

/// The person who is known to be looking at this screen, and so may see the secret.
#[derive(Clone, Copy)]
pub struct Watcher {
    owner: RwSignal<Option<GameOwner>>,
    router: Router,
}

impl Watcher {
    pub fn is(self, owner: GameOwner) {
        self.owner.try_set(Some(owner));
        self.router.set_note(seen_note());
    }
}

/// Returns the note for a game's history entry, which stops a reload from covering the result.
pub fn seen_note() -> String {
    format!("seen {}", clock::now().seconds)
}

fn was_just_seen(note: &str) -> bool {
    let seen = note.strip_prefix("seen ").and_then(|seconds| seconds.parse().ok());
    seen.is_some_and(|seen| clock::now().seconds.abs_diff(seen) < JUST_SEEN_SECONDS)
}

#[component]
fn InvitationScreen(title: &'static str, invitation: Invitation) -> impl IntoView {
    let saves = use_saves();
    let t = use_text();
    let id = invitation.id;
    let without_a_game = move || match saves.outcomes().of_game(id) {
        // An old game keeps only its result. The player knows the secret, so cannot play again.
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
    // A finished game is covered, since another person may be holding the phone. The result shows
    // only to the person who played or uncovered it here, and only until the turn changes.
    let typed_name = use_typed_name();
    let router = use_router();
    let watcher = Watcher { owner: RwSignal::new(None), router };
    let is_own_reload = was_just_seen(&router.note());
    Effect::new(move || {
        let owner = saves.owner();
        watcher.owner.update(|watcher| _ = watcher.take_if(|watcher| *watcher != owner));
    });
    let is_shown = move || {
        let is_over = game.read().as_ref().is_some_and(|saved| saved.game.is_over());
        // A class's link is opened by one pupil after another.
        let is_for_a_class = || game.read().as_ref().is_some_and(SavedGame::has_a_host);
        let may_be_another = || {
            saves.is_shared()
                || typed_name.other_than(saves.owner_name().as_ref()).is_some()
                || (is_for_a_class() && !is_own_reload)
        };
        !is_over || watcher.owner.get() == Some(saves.owner()) || !may_be_another()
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
    let saves = use_saves();
    let t = use_text();
    let has_played =
        move || saves.owner_name().map(|name| (t.together.has_played)(&isolated(&name)));
    view! {
        <Screen title subtitle=super::date_of(id, t) back=super::way_back(id)>
            <p class="panel" prop:textContent=move || has_played().unwrap_or_default()></p>
            <RankingPanel id />
            <div class="actions">
                <Button label=t.together.see_result on:click=move |_| on_lift.run(()) />
                <PeopleLink label=t.people.someone_else.to_owned() class="button primary" />
            </div>
        </Screen>
    }
}

/// Shows the rules, and asks for a name.
#[component]
fn Welcome(title: &'static str, invitation: Invitation) -> impl IntoView {
    let naming = Naming::new(follow_person);
    let t = use_text();
    let Invitation { id, puzzle, link } = invitation.clone();
    let is_a_class_reply = link.as_ref().is_some_and(|link| !link.guesses.is_empty());
    let opening = link.map(|link| {
        if is_a_class_reply {
            let text = (t.together.reply_astray)(&isolated(&link.sender.name));
            view! { <p class="notice">{text}</p> }.into_any()
        } else {
            view! { <Challenger rival=link.sender /> }.into_any()
        }
    });
    let label = if is_a_class_reply { t.together.play_it_too } else { t.play };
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
                {opening}
                <p>{t.rules_of(puzzle.setup())}</p> <RankingPanel id />
                <NameField naming /> <Submit label />
            </Form>
        </Screen>
    }
}
