//! A game for a group: the host picks the secret or has it drawn, then passes the phone or shares the link.

use leptos::prelude::*;

use super::GameScreen;
use super::lobby::Lobby;
use super::name_form::typed_name;
use super::setup::{RulesFields, setup_or_refusal};
use crate::browser::{clock, entropy};
use crate::context::{use_router, use_saves};
use crate::features::guess::commands::{host_drawn_game, host_game};
use crate::features::guess::records::{GameOwner, GuessQueries};
use crate::features::guess::tab::use_tab;
use crate::features::guess::text::{use_class_text, use_text};
use crate::route::Route;
use crate::rules::guess::Puzzle;
use crate::storage::Id;
use crate::widgets::{Alert, DeadEnd, Form, FormState, InputMode, Refusal, Screen, TextField};

#[component]
pub fn Host(id: Option<Id>) -> impl IntoView {
    let (saves, words) = (use_saves(), use_class_text());
    let Some(id) = id else { return view! { <HostForm /> }.into_any() };
    match saves.read(|store| store.ranking(id)?.host().cloned()) {
        Some(link) => {
            let tab = use_tab();
            let game = Memo::new(move |_| {
                let is_open = saves.ranking(id).is_some_and(|ranking| !ranking.is_closed());
                saves
                    .game_of(GameOwner::Guest, id)
                    .filter(|_| is_open && tab.lobby.get() != Some(id))
            });
            let between_players = move || view! { <Lobby id link=link.clone() /> };
            view! { <GameScreen game fallback=between_players /> }.into_any()
        }
        None => view! { <DeadEnd title=words.host_title reason=words.no_such_group /> }.into_any(),
    }
}

/// The host's name is their own: a parent may borrow a child's phone.
#[component]
fn HostForm() -> impl IntoView {
    let (saves, router, t) = (use_saves(), use_router(), use_text());
    let words = use_class_text();
    let known = || Some(saves.known_name()?.to_string());
    let name =
        RwSignal::new(untrack(|| use_tab().typed_name.get().or_else(known)).unwrap_or_default());
    let secret = RwSignal::new(String::new());
    // A draw that is refused, as for a missing name, is what the submit does next, unless a secret is typed.
    let (form, is_drawn) = (FormState::default(), RwSignal::new(false));
    let start = move || {
        let (name, setup) = (typed_name("name", &name.get(), t)?, setup_or_refusal(saves, t)?);
        let (id, rng) = (saves.new_id(), &mut entropy::rng());
        if is_drawn.get() {
            saves.change(|store| {
                host_drawn_game(store, id, name, Puzzle::draw(setup, rng), clock::now());
            });
        } else {
            let secret = t.common.read_number(setup.bounds(), &secret.get());
            let secret = secret.map_err(|error| Refusal {
                field: Some("secret"),
                message: t.common.number_error(error),
            })?;
            let Some(puzzle) = Puzzle::pick(setup, secret, rng) else { return Ok(()) };
            saves.change(|store| host_game(store, id, name, puzzle, clock::now()));
        }
        router.replace(Route::Host(Some(id)));
        Ok(())
    };
    let has_secret = move || !secret.read().is_empty();
    let draw = move |_| {
        is_drawn.set(true);
        form.report(start());
        is_drawn.set(!has_secret());
    };

    let set_secret = Callback::new(move |text| {
        is_drawn.set(false);
        secret.set(text);
    });
    view! {
        <Screen title=words.host_title class="setup long-form">
            <Form on_submit=start state=form>
                <TextField name="name" label=t.your_name value=name on_input=Callback::new(move |text| name.set(text)) mode=InputMode::Text />
                <RulesFields />
                <div class="one-line">
                    <TextField name="secret" label=words.your_secret value=secret on_input=set_secret />
                    <button type="submit" class="button" class:primary=has_secret>{words.start_group}</button>
                </div>
                <div class="actions">
                    <Alert />
                    <button type="button" class="button" class:primary=move || !has_secret() data-testid="draw-secret" on:click=draw>
                        {words.draw_secret}
                    </button>
                </div>
            </Form>
        </Screen>
    }
}
