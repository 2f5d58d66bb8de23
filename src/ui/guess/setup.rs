//! The choices made before a game.

use crate::browser::{clock, entropy, locale};
use crate::rules::guess::{Difficulty, MAX_BOUNDS, N_MAX, Puzzle, Setup, Variant};
use crate::rules::name::{Name, NameError};
use crate::rules::number::NumberError;
use crate::rules::player::Tenths;
use crate::save::{SavedGame, Setting};
use crate::text::Text;
use crate::ui::prelude::*;
use crate::ui::widgets::{Choice, Form, Refusal, Screen, Submit, TextField};

#[component]
pub fn SetupScreen() -> View {
    let app = use_app();
    let t = app.text();
    let max = app.typed_setting(Setting::Max, N_MAX.to_string());
    let variant = move || app.store().choice(Setting::Variant).unwrap_or(Variant::Classic);
    let setup = move |difficulty| -> Result<Setup, NumberError> {
        let usual = Setup::new(variant(), difficulty);
        Ok(match variant() {
            Variant::Classic => usual.up_to(MAX_BOUNDS.read(&max.get())?).unwrap_or(usual),
            Variant::Liar => usual,
        })
    };
    let start = Callback::new(move |()| {
        let name = name_or_refusal(app)?;
        let setup = setup(app.store().choice(Setting::Difficulty).unwrap_or(Difficulty::Easy))
            .map_err(|error| Refusal { field: "max", message: t.number_error(error) })?;
        let puzzle = Puzzle::draw(setup, &mut entropy::rng());
        let saved = SavedGame::new(app.new_id(), name, puzzle, clock::now());
        app.save().put_game(&saved, saved.began);
        app.save().point(Setting::Game, Some(saved.id));
        Ok(())
    });

    let odds = |difficulty| {
        view! {
            <strong>
                {move || t.fill(t.attempts, &[&Setup::new(variant(), difficulty).attempts()])}
            </strong>
            <small>
                {move || setup(difficulty).map(|setup| chance(setup, t)).unwrap_or_default()}
            </small>
        }
    };
    let own_range = move || {
        let note = t.fill(t.run, &[&MAX_BOUNDS.min, &MAX_BOUNDS.max]);
        view! { <TextField name="max" label=t.max typed=max note /> }
    };
    view! {
        <Screen title=t.guess_title class="setup long-form">
            <Form on_submit=start>
                <NameField />
                <Choice
                    name="variant"
                    legend=t.variant
                    labels=&t.variants
                    selection=app.chosen_setting(Setting::Variant, Variant::Classic)
                    details=t.variant_pitches.iter().map(|pitch| view! { <small>{*pitch}</small> }).collect()
                />
                <Choice
                    name="difficulty"
                    legend=t.difficulty
                    labels=&t.difficulties
                    selection=app.chosen_setting(Setting::Difficulty, Difficulty::Easy)
                    details=Difficulty::ALL.into_iter().map(odds).collect()
                />
                {when(move || variant() == Variant::Classic, own_range)}
                <Submit label=t.play />
            </Form>
        </Screen>
    }
}

#[component]
pub fn NameField() -> View {
    let app = use_app();
    let typed = app.typed_setting(Setting::Name, String::new());
    view! { <TextField name="name" label=app.text().your_name typed mode="text" /> }
}

pub fn known_name(app: App) -> Result<Name, NameError> {
    Name::read(&locale::normalize_name(&app.store().setting(Setting::Name).unwrap_or_default()))
}

pub fn name_or_refusal(app: App) -> Result<Name, Refusal> {
    known_name(app)
        .map_err(|error| Refusal { field: "name", message: app.text().name_error(error) })
}

fn chance(setup: Setup, t: &Text) -> String {
    let (winnable, secrets) = (u32::from(setup.winnable_secrets()), u32::from(setup.max()) + 1);
    if winnable == secrets {
        return t.always_winnable.to_owned();
    }
    let per_cent = Tenths(u16::try_from((winnable * 1000 + secrets / 2) / secrets).unwrap_or(0));
    t.fill(t.best_chance, &[&winnable, &secrets, &t.tenths(per_cent)])
}
