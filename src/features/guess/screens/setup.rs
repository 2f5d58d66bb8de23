//! The choices made before a game.

use leptos::prelude::*;

use super::name_form::typed_name;
use super::who_is_playing::WhoIsPlaying;
use crate::browser::{clock, entropy};
use crate::context::{Saves, use_saves};
use crate::features::guess::arrival::known_name;
use crate::features::guess::commands::{add_person, put_game};
use crate::features::guess::records::{
    CURRENT_GAME, DIFFICULTY, GuessQueries, SavedGame, TYPED_MAX, TYPED_NAME, VARIANT,
};
use crate::features::guess::text::{GuessText, use_text};
use crate::route::Route;
use crate::rules::guess::{Difficulty, MAX_BOUNDS, Puzzle, Setup, Variant};
use crate::rules::name::Name;
use crate::rules::number::NumberError;
use crate::rules::player::Tenths;
use crate::storage::Records;
use crate::widgets::text::isolated;
use crate::widgets::{
    Button, Choice, Form, Glyph, InputMode, Keyed, Link, Refusal, Screen, Submit, TextField,
};

#[component]
pub fn SetupScreen() -> impl IntoView {
    let (saves, t) = (use_saves(), use_text());
    let start = move || {
        let name = name_or_refusal(saves, t)?;
        let puzzle = Puzzle::draw(setup_or_refusal(saves, t)?, &mut entropy::rng());
        let (id, now) = (saves.new_id(), clock::now());
        saves.change(|store| {
            put_game(store, &SavedGame::new(store.owner(), id, name, puzzle, now), now);
            store.set(CURRENT_GAME, Some(id));
        });
        Ok(())
    };
    let tools = move || view! { <Link to=Route::Host(None) label=t.people.host_a_game /> };
    view! {
        <Screen title=t.common.guess_title class="setup long-form" tools>
            <Form on_submit=start>
                <NameField />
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
    let (saves, t) = (use_saves(), use_text());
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

/// On a shared phone the name is picked, not typed.
#[component]
pub fn NameField() -> impl IntoView {
    let (saves, t) = (use_saves(), use_text());
    let value = Signal::derive(move || saves.setting(TYPED_NAME));
    let on_input = Callback::new(move |name| saves.set(TYPED_NAME, name));
    // Another name may be another child, who should not take over these games.
    let newcomer = move || {
        let (known, typed) = (saves.person_playing()?, known_name(&saves).ok()?);
        (!known.is_called(&typed)).then_some((known.name, typed))
    };
    let offer = move |(known, typed): (Name, Name)| {
        let add = move |_| {
            let id = saves.new_id();
            _ = saves.change(|store| add_person(store, typed.clone(), id, clock::now()));
        };
        let label = (t.people.not_them)(&isolated(&known));
        view! { <Button label glyph=Glyph::PERSON on:click=add /> }
    };
    let is_alone = move || !saves.is_shared();
    view! {
        <Show when=is_alone fallback=WhoIsPlaying>
            <TextField name="name" label=t.your_name value on_input mode=InputMode::Text />
            <Keyed value=newcomer let:names>{names.map(offer)}</Keyed>
        </Show>
    }
}

pub fn name_or_refusal(saves: Saves, t: &GuessText) -> Result<Name, Refusal> {
    typed_name("name", &saves.setting(TYPED_NAME), t)
}

fn chance(setup: Setup, t: &GuessText) -> String {
    let (winnable, secrets) = (u32::from(setup.winnable_secrets()), u32::from(setup.max()) + 1);
    if setup == Setup::new(Variant::Liar, Difficulty::Hard) {
        return t.just_enough.to_owned();
    }
    if winnable == secrets {
        return t.always_winnable.to_owned();
    }
    let per_cent = Tenths(u16::try_from((winnable * 1000 + secrets / 2) / secrets).unwrap_or(0));
    (t.best_chance)(winnable, secrets, &t.common.tenths(per_cent))
}
