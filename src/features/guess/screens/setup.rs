//! The choices made before a game.

use std::sync::Arc;

use leptos::prelude::*;

use crate::browser::{clock, entropy};
use crate::context::{Saves, use_saves};
use crate::features::guess::commands::{follow_person, put_game};
use crate::features::guess::records::{CURRENT_GAME, DIFFICULTY, SavedGame, TYPED_MAX, VARIANT};
use crate::features::guess::text::{GuessText, use_text};
use crate::features::people::records::PeopleQueries;
use crate::features::people::screens::{NameField, Naming};
use crate::route::Route;
use crate::rules::guess::{Difficulty, MAX_BOUNDS, Puzzle, Setup, Variant};
use crate::rules::number::NumberError;
use crate::rules::player::Tenths;
use crate::storage::{Records, Store};
use crate::widgets::{Choice, Form, Link, Refusal, Screen, Submit, TextField};

#[component]
pub fn SetupScreen() -> impl IntoView {
    let saves = use_saves();
    let t = use_text();
    let naming = Naming::new(follow_person);
    let start = move || {
        let name = naming.check()?;
        let puzzle = Puzzle::draw(setup_or_refusal(saves, t)?, &mut entropy::rng());
        let id = saves.new_id();
        let deal = move |store: &Store, name| {
            let now = clock::now();
            put_game(store, &SavedGame::new(store.owner(), id, name, puzzle, now), now);
            store.set(CURRENT_GAME, Some(id));
        };
        naming.play_as(name, Arc::new(deal));
        Ok(())
    };
    let tools = move || view! { <Link to=Route::Host(None) label=t.together.host_a_game /> };
    view! {
        <Screen title=t.common.guess_title class="setup long-form" tools>
            <Form on_submit=start>
                <NameField naming />
                <RulesFields />
                <Submit label=t.play />
            </Form>
        </Screen>
    }
}

fn chosen_setup(saves: Saves, level: Difficulty, t: &GuessText) -> Result<Setup, NumberError> {
    let variant = saves.setting(VARIANT);
    let usual = Setup::new(variant, level);
    Ok(match variant {
        Variant::Classic => usual
            .up_to(t.common.read_number(MAX_BOUNDS, &saves.setting(TYPED_MAX))?)
            .unwrap_or(usual),
        Variant::Liar => usual,
    })
}

pub fn setup_or_refusal(saves: Saves, t: &GuessText) -> Result<Setup, Refusal> {
    chosen_setup(saves, saves.setting(DIFFICULTY), t)
        .map_err(|error| Refusal { field: Some("max"), message: t.common.number_error(error) })
}

#[component]
pub fn RulesFields() -> impl IntoView {
    let saves = use_saves();
    let t = use_text();
    let variant = move || saves.setting(VARIANT);
    let max = Signal::derive(move || saves.setting(TYPED_MAX));
    let set_max = Callback::new(move |max| saves.set(TYPED_MAX, max));
    let pitch = move |variant| view! { <small>{(t.variant_pitches)(variant)}</small> }.into_any();
    let odds = move |difficulty| {
        let attempts = move || (t.attempts)(Setup::new(variant(), difficulty).attempts());
        let setup = move || chosen_setup(saves, difficulty, t);
        let chance = move || setup().map(|setup| chance(setup, t)).unwrap_or_default();
        view! {
            <strong prop:textContent=attempts></strong>
            <small prop:textContent=chance></small>
        }
        .into_any()
    };
    view! {
        <Choice
            name="variant"
            legend=t.variant
            label=t.variants
            value=variant
            on_change=move |variant| saves.set(VARIANT, variant)
            detail=Callback::new(pitch)
        />
        <Choice
            name="difficulty"
            legend=t.difficulty
            label=t.difficulties
            value=move || saves.setting(DIFFICULTY)
            on_change=move |level: Difficulty| {
                saves.set(DIFFICULTY, level);
            }
            detail=Callback::new(odds)
        />
        <Show when=move || variant() == Variant::Classic>
            <TextField
                name="max"
                label=t.max
                value=max
                on_input=set_max
                note=(t.common.run)(MAX_BOUNDS.min, MAX_BOUNDS.max)
            />
        </Show>
    }
}

fn chance(setup: Setup, t: &GuessText) -> String {
    let winnable = u32::from(setup.winnable_secrets());
    let secrets = u32::from(setup.max()) + 1;
    if setup == Setup::new(Variant::Liar, Difficulty::Hard) {
        return t.just_enough.to_owned();
    }
    if winnable == secrets {
        return t.always_winnable.to_owned();
    }
    let per_cent = Tenths(u16::try_from((winnable * 1000 + secrets / 2) / secrets).unwrap_or(0));
    (t.best_chance)(winnable, secrets, &t.common.tenths(per_cent))
}
