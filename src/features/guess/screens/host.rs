//! A game for a group: the host picks the secret, then passes the phone or shares the link.

use leptos::prelude::*;

use super::GameScreen;
use super::name_form::{NameForm, typed_name};
use super::people::by_name;
use super::ranking::RankingPanel;
use super::replies::FixRanking;
use super::setup::{RulesFields, setup_or_refusal};
use crate::browser::locale::Collator;
use crate::browser::{clock, entropy};
use crate::context::{use_dialog, use_router, use_saves};
use crate::features::guess::commands::{deal_to_guest, drop_guest, host_game};
use crate::features::guess::link::Challenge;
use crate::features::guess::records::{GameOwner, GuessQueries, Person};
use crate::features::guess::tab::use_tab;
use crate::features::guess::text::use_text;
use crate::route::Route;
use crate::rules::guess::Puzzle;
use crate::storage::Id;
use crate::widgets::text::isolated;
use crate::widgets::{
    Button, DeadEnd, Form, InputMode, Link, Refusal, Screen, ShareLink, Submit, TextField,
};

#[component]
pub fn Host(id: Option<Id>) -> impl IntoView {
    let (saves, t) = (use_saves(), use_text());
    let Some(id) = id else { return view! { <HostForm /> }.into_any() };
    match saves.read(|store| store.ranking(id)?.host().cloned()) {
        Some(link) => {
            let tab = use_tab();
            let game = Memo::new(move |_| {
                saves.game_of(GameOwner::Guest, id).filter(|_| tab.lobby.get() != Some(id))
            });
            let between_players = move || view! { <Lobby id link=link.clone() /> };
            view! { <GameScreen game fallback=between_players /> }.into_any()
        }
        None => {
            view! { <DeadEnd title=t.people.host_title reason=t.people.no_such_group /> }.into_any()
        }
    }
}

/// The host's name is their own: a parent may borrow a child's phone.
#[component]
fn HostForm() -> impl IntoView {
    let (saves, router, t) = (use_saves(), use_router(), use_text());
    let known = || Some(saves.known_name()?.to_string());
    let name =
        RwSignal::new(untrack(|| use_tab().typed_name.get().or_else(known)).unwrap_or_default());
    let secret = RwSignal::new(String::new());
    let start = move || {
        let (name, setup) = (typed_name("name", &name.get(), t)?, setup_or_refusal(saves, t)?);
        let secret = t.common.read_number(setup.bounds(), &secret.get());
        let secret = secret.map_err(|error| Refusal {
            field: Some("secret"),
            message: t.common.number_error(error),
        })?;
        if let Some(puzzle) = Puzzle::pick(setup, secret, &mut entropy::rng()) {
            let id = saves.new_id();
            saves.change(|store| host_game(store, id, name, puzzle, clock::now()));
            router.replace(Route::Host(Some(id)));
        }
        Ok(())
    };
    let field = move |name, label, mode, value: RwSignal<String>| {
        let on_input = Callback::new(move |text| value.set(text));
        view! { <TextField name label value on_input mode /> }
    };
    view! {
        <Screen title=t.people.host_title class="setup long-form">
            <Form on_submit=start>
                {field("name", t.your_name, InputMode::Text, name)}
                {field("secret", t.people.your_secret, InputMode::Numeric, secret)} <RulesFields />
                <Submit label=t.people.start_group />
            </Form>
        </Screen>
    }
}

/// It never shows the secret, since the whole class may be looking.
#[component]
fn Lobby(id: Id, link: Challenge) -> impl IntoView {
    let (saves, t) = (use_saves(), use_text());
    let (words, host) = (t.people, isolated(&link.sender.name));
    let (rules, route) = (t.rules_of(link.puzzle.setup()), Route::Challenge(link.code()));
    let tab = use_tab();
    let pass_to = move |name, person| {
        saves.change(|store| deal_to_guest(store, id, name, person, clock::now()))?;
        tab.lobby.set(None);
        Ok(())
    };
    // A family's names are known, and need no typing.
    let collator = StoredValue::new_local(Collator::new(t.common.language));
    let yet_to_play = move || -> Vec<Person> {
        let links = saves.ranking(id).map(|all| all.links).unwrap_or_default();
        let sent = |person: &Person, link: &Challenge| {
            link.sender_id.is_some_and(|id| person.answers_to(id))
                || person.is_called(&link.sender.name)
        };
        let mut people = by_name(&saves.people(), &collator.read_value());
        people.retain(|person| !links.iter().any(|link| sent(person, link)));
        people
    };
    let button = move |Person { id, name, .. }| {
        view! { <Button label=isolated(&name) on:click=move |_| _ = pass_to(name.clone(), Some(id)) /> }
    };
    let is_free = move || saves.game_of(GameOwner::Guest, id).is_none();
    view! {
        <Screen title=words.host_title class="wide split group-game">
            <div class="stack">
                <p>
                    <b>{(words.has_picked)(&host)}</b>
                    " "
                    {rules}
                </p>
                <RankingPanel id />
                <section class="panel stack">
                    <h2>{words.pass_the_phone}</h2>
                    <Show when=is_free fallback=move || view! { <Unfinished id /> }>
                        <div class="row">
                            <For each=yet_to_play key=|person| (person.id, person.name.to_string()) children=button />
                        </div>
                        <NameForm
                            field="player"
                            label=words.who_is_next
                            submit=t.play
                            on_name=Callback::new(move |name| pass_to(name, None))
                        />
                    </Show>
                </section>
            </div>
            <div class="stack">
                <section class="panel stack">
                    <h2>{words.or_share}</h2>
                    <small>{words.replies_join}</small>
                    <ShareLink route message=(words.host_message)(&host) label=t.share />
                </section>
                <FixRanking id />
                <Link to=Route::Host(None) label=words.another_secret class="button quiet" />
            </div>
        </Screen>
    }
}

/// A guest's game that was left half-way.
#[component]
fn Unfinished(id: Id) -> impl IntoView {
    let (saves, tab, dialog, words) = (use_saves(), use_tab(), use_dialog(), use_text().people);
    let name = move || {
        saves.game_of(GameOwner::Guest, id).map(|saved| isolated(&saved.name)).unwrap_or_default()
    };
    let drop_it = move |_| {
        let question = (words.drop_question)(&name());
        dialog.confirm(&question, words.drop_game, move || {
            saves.change(|store| drop_guest(store, id));
        });
    };
    view! {
        <p prop:textContent=move || (words.has_not_finished)(&name())></p>
        <div class="row">
            <Button label=words.drop_game on:click=drop_it />
            <Button label=words.carry_on class="button primary" on:click=move |_| tab.lobby.set(None) />
        </div>
    }
}
