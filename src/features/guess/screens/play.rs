//! A game in progress.

use std::time::Duration;

use leptos::prelude::*;
use leptos::task::spawn_local;

use super::hints::{Attempts, GuessHistory, LatestHint};
use super::invitation::Watcher;
use super::keypad::Keypad;
use super::lesson::{Lesson, Teaching};
use super::line::NumberLine;
use super::ranking::Challenger;
use crate::browser::{clock, page};
use crate::context::{Saves, lazy, use_dialog, use_router, use_saves};
use crate::features::guess::commands::{decline_game, play_move, prune_games};
use crate::features::guess::records::{GuessQueries, SavedGame, TYPED_GUESS, TypedGuess};
use crate::features::guess::tab::use_tab;
use crate::features::guess::text::{GuessText, use_text};
use crate::features::people::commands::introduce;
use crate::features::people::records::{GameOwner, PeopleQueries};
use crate::features::people::screens::PeopleLink;
use crate::route::Route;
use crate::rules::guess::{Candidates, Coach, Fit, Game, Variant};
use crate::rules::name::Name;
use crate::storage::{Id, Records};
use crate::widgets::text::isolated;
use crate::widgets::{
    Alert, Form, Glyph, IconButton, InputMode, Keyed, Refusal, Screen, TextInput,
};

lazy! {
    chunk = results;
    fn prepare_coach() -> () {
        Coach::new();
    }
}

/// The parts of the screen's state that change during a game.
#[derive(PartialEq)]
struct Turn {
    attempts_left: usize,
    candidates: Candidates,
    typed: String,
    /// The typed number, if it is a valid guess.
    aim: Option<u16>,
    /// A warning that the typed number is already ruled out, or an empty string.
    note: String,
}

impl Turn {
    fn new(game: &Game, typed: String, t: &GuessText) -> Self {
        let candidates = game.candidates();
        let aim = t.common.read_number(game.setup().bounds(), &typed).ok();
        let ruled_out = aim.filter(|value| candidates.fit(*value) == Fit::RuledOut);
        let note = ruled_out.map(t.already_ruled_out).unwrap_or_default();
        Self { attempts_left: game.attempts_left(), candidates, typed, aim, note }
    }
}

#[component]
pub fn PlayScreen(record: SavedGame) -> impl IntoView {
    let saves = use_saves();
    let tab = use_tab();
    let t = use_text();
    let title = t.game_title(&record);
    let SavedGame { owner, id, name, rival, game: opened, .. } = record;
    let setup = opened.setup();
    let is_liar = setup.variant() == Variant::Liar;
    // The coach is prepared while the player thinks, so that the review opens quickly.
    set_timeout(|| spawn_local(async { _ = prepare_coach().await }), Duration::from_millis(500));

    let teaching = Teaching::new(saves, owner, &opened);
    let turn = Memo::new(move |_| {
        let game = saves.game_of(owner, id).map_or_else(|| opened.clone(), |record| record.game);
        let typed = saves.setting(TYPED_GUESS).filter(|guess| guess.game == id);
        Turn::new(&game, typed.map(|guess| guess.text).unwrap_or_default(), t)
    });
    let typed = Signal::derive(move || turn.read().typed.clone());
    let on_input =
        Callback::new(move |text| saves.set(TYPED_GUESS, Some(TypedGuess { game: id, text })));

    let watcher = use_context::<Watcher>();
    let submit = move || {
        let guess = t.common.read_number(setup.bounds(), &typed.get());
        let guess = guess.map_err(|error| Refusal {
            field: Some("guess"),
            message: t.common.number_error(error),
        })?;
        on_input.run(String::new());
        teaching.end();
        tab.played.set_value(Some(id));
        play(saves, watcher, owner, id, &|game| _ = game.guess(guess));
        Ok(())
    };

    let tools = move || {
        view! {
            {is_liar.then(|| view! {
                <IconButton
                    label=t.how_it_works
                    glyph=Glyph::HELP
                    on:click=move |_| teaching.begin()
                />
            })}
            {(owner == GameOwner::Guest).then(|| view! {
                <IconButton
                    label=t.together.back_to_group
                    glyph=Glyph::PERSON
                    on:click=move |_| tab.lobby.set(Some(id))
                />
            })}
            <GiveUpButton owner id />
        }
    };
    view! {
        <Screen title subtitle=super::date_of(id, t) back=super::way_back(id) class="play" tools>
            <div class="board">
                {rival.map(|rival| view! { <Challenger rival /> })}
                <div class="turn">
                    <p class="prompt">{t.your_turn} " " <bdi>{name.to_string()}</bdi></p>
                    <div aria-live="polite" aria-atomic="true">
                        <Attempts allowed=setup.attempts() left=move || turn.read().attempts_left />
                    </div>
                </div>
                <Show when=move || teaching.is_on()>
                    <Lesson on_close=move || teaching.end() />
                </Show>
                <Board turn />
                {watcher.map(|_| view! { <NotYou name=name.clone() turn /> })}
            </div>
            <Form on_submit=submit class="pad">
                <div class="remark">
                    <p id="guess-note" aria-live="polite" prop:textContent=move || turn.read().note.clone()></p>
                    <Alert field="guess" />
                </div>
                <div class="entry">
                    <label for="guess">{t.your_guess}</label>
                    <TextInput name="guess" value=typed on_input mode=InputMode::None />
                </div>
                <Keypad value=typed on_input />
            </Form>
        </Screen>
    }
}

/// Shows what is known so far: the line, the last hint and the guesses.
#[component]
fn Board(turn: Memo<Turn>) -> impl IntoView {
    let t = use_text();
    let known = move || turn.read().candidates.clone();
    let line = move |candidates| {
        view! { <NumberLine candidates aim=move || turn.read().aim /> }.into_any()
    };
    let hint = move |candidates: Candidates| match candidates.clues().last() {
        Some(&clue) => view! { <LatestHint clue /> }.into_any(),
        None => {
            view! { <p class="hint">{(t.first_prompt)(candidates.setup().max())}</p> }.into_any()
        }
    };
    let history = move |candidates| view! { <GuessHistory candidates /> }.into_any();
    let lie_spent = move || if turn.read().candidates.lie_is_spent() { t.lie_spent } else { "" };
    view! {
        <Keyed value=known children=line />
        <div aria-live="polite">
            <p class="lie-spent" prop:textContent=lie_spent></p>
            <Keyed value=known children=hint />
        </div>
        <Keyed value=known children=history />
    }
}

/// A link to change player before the first guess, since the game began under the known name.
#[component]
fn NotYou(name: Name, turn: Memo<Turn>) -> impl IntoView {
    let label = (use_text().people.not_you)(&isolated(&name));
    view! {
        <Show when=move || turn.read().candidates.clues().is_empty()>
            <PeopleLink label=label.clone() class="button playing" />
        </Show>
    }
}

#[component]
fn GiveUpButton(owner: GameOwner, id: Id) -> impl IntoView {
    let saves = use_saves();
    let router = use_router();
    let dialog = use_dialog();
    let t = use_text();
    let watcher = use_context::<Watcher>();
    let decline = move || {
        saves.change(|store| decline_game(store, owner, id));
        if router.route() != Route::Guess && owner != GameOwner::Guest {
            router.go(Route::Home);
        }
    };
    let give_up = move |_| {
        let Some(SavedGame { game, rival, .. }) = saves.game_of(owner, id) else { return };
        if !game.guesses().is_empty() {
            dialog.confirm(t.give_up_question, t.give_up, move || {
                play(saves, watcher, owner, id, &Game::give_up);
            });
        } else if let Some(rival) = rival
            && owner != GameOwner::Guest
        {
            dialog.confirm(
                &(t.together.decline_question)(&isolated(&rival.name)),
                t.together.decline,
                decline,
            );
        } else {
            // The game has no guess to lose, so no confirmation is needed.
            decline();
        }
    };
    view! { <IconButton label=t.give_up glyph=Glyph::FLAG on:click=give_up /> }
}

fn play(
    saves: Saves,
    watcher: Option<Watcher>,
    owner: GameOwner,
    id: Id,
    make_move: &dyn Fn(&mut Game),
) {
    if let Some(watcher) = watcher {
        watcher.is(owner);
    }
    let has_ended = saves.change(|store| {
        play_move(store, owner, id, clock::now(), make_move);
        let has_ended = store.game_of(owner, id).is_some_and(|record| record.game.is_over());
        if has_ended && store.people().is_empty() {
            introduce(store, saves.new_id(), clock::now());
        }
        has_ended
    });
    if has_ended {
        page::after_paint(move || saves.change(|store| prune_games(store, id, clock::now())));
    }
}
