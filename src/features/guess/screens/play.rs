//! A game in progress.

use leptos::prelude::*;
use leptos_use_timeout_fn::use_timeout_fn;

use super::hints::{Attempts, GuessHistory, LatestHint};
use super::invitation::Watcher;
use super::keypad::Keypad;
use super::lesson::{Lesson, Teaching};
use super::line::NumberLine;
use super::ranking::Challenger;
use crate::browser::{clock, page};
use crate::context::{Saves, use_dialog, use_router, use_saves};
use crate::features::guess::commands::{decline_game, introduce, play_move, prune_games};
use crate::features::guess::records::{
    GameOwner, GuessQueries, SavedGame, TYPED_GUESS, TypedGuess,
};
use crate::features::guess::tab::use_tab;
use crate::features::guess::text::use_text;
use crate::route::Route;
use crate::rules::guess::{Coach, Fit, Game, Variant};
use crate::storage::{Id, Records};
use crate::widgets::{
    Alert, Form, Glyph, IconButton, InputMode, Keyed, Refusal, Screen, TextInput,
};

#[component]
pub fn PlayScreen(record: SavedGame) -> impl IntoView {
    let (saves, tab, t) = (use_saves(), use_tab(), use_text());
    let title = t.game_title(&record);
    let SavedGame { owner, id, name, rival, game: opened, .. } = record;
    let setup = opened.setup();
    let is_liar = setup.variant() == Variant::Liar;
    // The coach gets ready while the player thinks, so that the review is quick.
    (use_timeout_fn(|()| _ = Coach::new(), 500.0).start)(());

    let game = Memo::new(move |_| {
        saves.game_of(owner, id).map_or_else(|| opened.clone(), |record| record.game)
    });
    let attempts_left = Memo::new(move |_| game.read().attempts_left());
    let candidates = Memo::new(move |_| game.read().candidates());
    let lie_spent =
        Memo::new(move |_| if candidates.read().lie_is_spent() { t.lie_spent } else { "" });

    let typed = Memo::new(move |_| {
        let guess = saves.setting(TYPED_GUESS);
        guess.filter(|guess| guess.game == id).map(|guess| guess.text).unwrap_or_default()
    });
    let on_input = Callback::new(move |text| {
        saves.set(TYPED_GUESS, Some(TypedGuess { game: id, text }));
    });
    let aim = Memo::new(move |_| t.common.read_number(setup.bounds(), &typed.read()).ok());
    let note = Memo::new(move |_| {
        let ruled_out = aim.get().filter(|value| candidates.read().fit(*value) == Fit::RuledOut);
        ruled_out.map(t.already_ruled_out).unwrap_or_default()
    });

    let watcher = use_context::<Watcher>();
    let teaching = Teaching::new(saves, owner, &game.read_untracked());
    let submit = move || {
        let guess = t.common.read_number(setup.bounds(), &typed.get());
        let guess = guess.map_err(|error| Refusal {
            field: Some("guess"),
            message: t.common.number_error(error),
        })?;
        on_input.run(String::new());
        teaching.end();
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
                    label=t.people.back_to_group
                    glyph=Glyph::PERSON
                    on:click=move |_| tab.lobby.set(Some(id))
                />
            })}
            <GiveUpButton owner id game />
        }
    };
    view! {
        <Screen title subtitle=super::date_of(id, t) back=super::way_back(id) class="play" tools>
            <div class="board">
                {rival.map(|rival| view! { <Challenger rival /> })}
                <div class="turn">
                    <p class="prompt">{t.your_turn} " " <bdi>{name.to_string()}</bdi></p>
                    <div aria-live="polite" aria-atomic="true">
                        <Attempts allowed=setup.attempts() left=attempts_left />
                    </div>
                </div>
                <Show when=move || teaching.is_on()>
                    <Lesson on_close=move || teaching.end() />
                </Show>
                <Keyed value=move || candidates.get() let:candidates>
                    <NumberLine candidates aim />
                </Keyed>
                <div aria-live="polite">
                    <p class="lie-spent" prop:textContent=move || lie_spent.get()></p>
                    <Keyed value=move || candidates.get() let:candidates>
                        {match candidates.clues().last() {
                            Some(&clue) => view! { <LatestHint clue /> }.into_any(),
                            None => view! {
                                <p class="hint">{(t.first_prompt)(setup.max())}</p>
                            }.into_any(),
                        }}
                    </Keyed>
                </div>
                <GuessHistory candidates />
            </div>
            <Form on_submit=submit class="pad">
                <div class="remark">
                    <p id="guess-note" aria-live="polite" prop:textContent=move || note.get()></p>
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

#[component]
fn GiveUpButton(owner: GameOwner, id: Id, game: Memo<Game>) -> impl IntoView {
    let (saves, router, dialog, t) = (use_saves(), use_router(), use_dialog(), use_text());
    let watcher = use_context::<Watcher>();
    let give_up = move |_| {
        // Before the first guess there is nothing to lose, and so nothing to ask.
        if !game.read().guesses().is_empty() {
            return dialog.confirm(t.give_up_question, t.give_up, move || {
                play(saves, watcher, owner, id, &Game::give_up);
            });
        }
        saves.change(|store| decline_game(store, owner, id));
        if router.route() != Route::Guess && owner != GameOwner::Guest {
            router.go(Route::Home);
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
        let has_ended = store.game(id).is_some_and(|record| record.game.is_over());
        if has_ended && store.people().is_empty() {
            introduce(store, saves.new_id(), clock::now());
        }
        has_ended
    });
    if has_ended {
        page::after_paint(move || saves.change(|store| prune_games(store, id, clock::now())));
    }
}
