//! The host's screen. The host picks or draws a secret, then passes the phone or shares the link.

use leptos::prelude::*;

use super::lobby::Lobby;
use super::ranking::ClassRanking;
use crate::browser::{clock, entropy};
use crate::context::{use_router, use_saves};
use crate::features::class::commands::{host_drawn_game, host_game};
use crate::features::class::text::use_class_text;
use crate::features::guess::records::GuessQueries;
use crate::features::guess::screens::{GameScreen, RulesFields, setup_or_refusal};
use crate::features::guess::tab::use_tab;
use crate::features::guess::text::use_text;
use crate::features::people::records::{GameOwner, PeopleQueries};
use crate::features::people::screens::{read_name, use_typed_name};
use crate::route::Route;
use crate::rules::guess::Puzzle;
use crate::storage::Id;
use crate::widgets::{Alert, DeadEnd, Form, FormState, InputMode, Refusal, Screen, TextField};

#[component]
pub fn Host(id: Option<Id>) -> impl IntoView {
    let saves = use_saves();
    let words = use_class_text();
    let Some(id) = id else { return view! { <HostForm /> }.into_any() };
    match saves.read(|store| store.ranking(id)?.host().cloned()) {
        Some(link) => {
            let tab = use_tab();
            let game = Memo::new(move |_| {
                let is_open = saves.ranking(id).is_some_and(|ranking| !ranking.is_closed());
                let is_in_lobby = tab.lobby.get() == Some(id);
                if is_open && !is_in_lobby { saves.game_of(GameOwner::Guest, id) } else { None }
            });
            let between_players = move || view! { <Lobby id link=link.clone() /> };
            view! { <GameScreen game fallback=between_players ranking=move || view! { <ClassRanking id /> } /> }.into_any()
        }
        None => view! { <DeadEnd title=words.host_title reason=words.no_such_group /> }.into_any(),
    }
}

/// Sets up a hosted game. The host's name renames nobody: a parent may borrow a child's phone.
#[component]
fn HostForm() -> impl IntoView {
    let saves = use_saves();
    let router = use_router();
    let t = use_text();
    let words = use_class_text();
    let known = || Some(saves.known_name()?.to_string());
    let name =
        RwSignal::new(untrack(|| use_typed_name().text.get().or_else(known)).unwrap_or_default());
    let secret = RwSignal::new(String::new());
    // If a draw is refused, say for a missing name, submitting retries it until a secret is typed.
    let form = FormState::default();
    let is_drawn = RwSignal::new(false);
    let start = move || {
        let name = read_name("name", &name.get(), t.people)?;
        let setup = setup_or_refusal(saves, t)?;
        let id = saves.new_id();
        let rng = &mut entropy::rng();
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
                <TextField name="name" label=t.people.your_name value=name on_input=Callback::new(move |text| name.set(text)) mode=InputMode::Text />
                <RulesFields />
                <TextField name="secret" label=words.your_secret value=secret on_input=set_secret />
                <div class="actions">
                    <Alert />
                    <div class="row">
                        <button type="button" class="button" class:primary=move || !has_secret() data-testid="draw-secret" on:click=draw>
                            {words.draw_secret}
                        </button>
                        <button type="submit" class="button" class:primary=has_secret>{words.start_group}</button>
                    </div>
                </div>
            </Form>
        </Screen>
    }
}
