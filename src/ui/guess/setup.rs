//! The choices made before a game.

use leptos::prelude::*;

use crate::browser::{clock, entropy};
use crate::route::Route;
use crate::rules::guess::{Difficulty, MAX_BOUNDS, Puzzle, Setup, Variant};
use crate::rules::name::Name;
use crate::rules::number::NumberError;
use crate::rules::player::Tenths;
use crate::save::{SavedGame, Settings};
use crate::text::{Text, isolated};
use crate::ui::state::{Saves, known_name, screen_memo, use_saves, use_text};
use crate::ui::widgets::{
    Button, Choice, Form, Glyph, InputMode, Keyed, Link, Refusal, Screen, Submit, TextField,
    WhoIsPlaying, typed_name,
};

#[component]
pub fn SetupScreen() -> impl IntoView {
    let (saves, t) = (use_saves(), use_text());
    let start = move || {
        let name = name_or_refusal(saves, t)?;
        let puzzle = Puzzle::draw(setup_or_refusal(saves, t)?, &mut entropy::rng());
        let (id, now) = (saves.new_id(), clock::now());
        saves.change(|store| {
            store.put_game(SavedGame::new(store.owner(), id, name, puzzle, now), now);
            store.change_settings(|settings| settings.game = Some(id));
        });
        Ok(())
    };
    let tools = move || view! { <Link to=Route::Host(None) label=t.people.host_a_game /> };
    view! {
        <Screen title=t.guess_title class="setup long-form" tools>
            <Form on_submit=start>
                <NameField />
                <RulesFields />
                <Submit label=t.play />
            </Form>
        </Screen>
    }
}

fn chosen_setup(settings: &Settings, level: Difficulty, t: &Text) -> Result<Setup, NumberError> {
    let usual = Setup::new(settings.variant, level);
    Ok(match settings.variant {
        Variant::Classic => {
            usual.up_to(t.read_number(MAX_BOUNDS, &settings.max_text())?).unwrap_or(usual)
        }
        Variant::Liar => usual,
    })
}

pub fn setup_or_refusal(saves: Saves, t: &Text) -> Result<Setup, Refusal> {
    let settings = saves.settings();
    chosen_setup(&settings, settings.difficulty, t)
        .map_err(|error| Refusal { field: Some("max"), message: t.number_error(error) })
}

#[component]
pub fn RulesFields() -> impl IntoView {
    let (saves, t) = (use_saves(), use_text());
    let variant = screen_memo(move || saves.settings().variant);
    let max = screen_memo(move || saves.settings().max_text());
    let set_max =
        Callback::new(move |max| saves.change_settings(|settings| settings.max = Some(max)));
    let pitch = move |variant| view! { <small>{(t.variant_pitches)(variant)}</small> }.into_any();
    let odds = move |difficulty| {
        let attempts = move || (t.attempts)(Setup::new(variant.get(), difficulty).attempts());
        let setup = screen_memo(move || chosen_setup(&saves.settings(), difficulty, t).ok());
        let chance = move || setup.get().map(|setup| chance(setup, t)).unwrap_or_default();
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
            value=move || variant.get()
            on_change=move |variant| saves.change_settings(|all| all.variant = variant)
            detail=Callback::new(pitch)
        />
        <Choice
            name="difficulty"
            legend=t.difficulty
            label=t.difficulties
            value=move || saves.settings().difficulty
            on_change=move |level: Difficulty| {
                saves.change_settings(|all| all.difficulty = level);
            }
            detail=Callback::new(odds)
        />
        <Show when=move || variant.get() == Variant::Classic>
            <TextField
                name="max"
                label=t.max
                value=max
                on_input=set_max
                note=(t.run)(MAX_BOUNDS.min, MAX_BOUNDS.max)
            />
        </Show>
    }
}

/// On a shared phone the name is picked, not typed.
#[component]
pub fn NameField() -> impl IntoView {
    let (saves, t) = (use_saves(), use_text());
    let value = screen_memo(move || saves.settings().name.clone());
    let on_input =
        Callback::new(move |name| saves.change_settings(|settings| settings.name = name));
    // Another name may be another child, who should not take over these games.
    let newcomer = move || {
        let (known, typed) = (saves.person()?, known_name(&saves.settings()).ok()?);
        (!known.is_called(&typed)).then_some((known.name, typed))
    };
    let offer = move |names: Option<(Name, Name)>| {
        let (known, typed) = names?;
        let add = move |_| {
            let id = saves.new_id();
            _ = saves.change(|store| store.add_person(typed.clone(), id, clock::now()));
        };
        let label = (t.people.not_them)(&isolated(&known));
        Some(view! { <Button label glyph=Glyph::PERSON on:click=add /> })
    };
    let is_alone = screen_memo(move || !saves.is_shared());
    view! {
        <Show when=move || is_alone.get() fallback=WhoIsPlaying>
            <TextField name="name" label=t.your_name value on_input mode=InputMode::Text />
            <Keyed value=newcomer children=offer />
        </Show>
    }
}

pub fn name_or_refusal(saves: Saves, t: &Text) -> Result<Name, Refusal> {
    typed_name("name", &saves.settings().name, t)
}

fn chance(setup: Setup, t: &Text) -> String {
    let (winnable, secrets) = (u32::from(setup.winnable_secrets()), u32::from(setup.max()) + 1);
    if setup == Setup::new(Variant::Liar, Difficulty::Hard) {
        return t.just_enough.to_owned();
    }
    if winnable == secrets {
        return t.always_winnable.to_owned();
    }
    let per_cent = Tenths(u16::try_from((winnable * 1000 + secrets / 2) / secrets).unwrap_or(0));
    (t.best_chance)(winnable, secrets, &t.tenths(per_cent))
}
