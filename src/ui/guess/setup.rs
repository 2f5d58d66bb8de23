//! The choices made before a game.

use crate::browser::{clock, entropy, locale};
use crate::rules::guess::{Difficulty, Puzzle, Setup, Variant};
use crate::rules::name::Name;
use crate::save::{SavedGame, Setting};
use crate::text::Text;
use crate::ui::prelude::*;
use crate::ui::widgets::{Choice, Form, Refusal, Screen, Submit, TextField};

#[component]
pub fn SetupScreen() -> View {
    let app = use_app();
    let t = app.text();
    let name = app.typed_setting(Setting::Name, "");
    let details = Difficulty::ALL.map(|difficulty| {
        let setup = Setup::new(Variant::Classic, difficulty);
        view! {
            <strong>{t.fill(t.attempts, &[&setup.attempts()])}</strong>
            <small>{chance(setup, t)}</small>
        }
    });
    let start = Callback::new(move |()| {
        let name = Name::read(&locale::normalize_name(&name.get()))
            .map_err(|error| Refusal { field: "name", message: t.name_error(error) })?;
        let difficulty = app.store().choice(Setting::Difficulty).unwrap_or(Difficulty::Easy);
        let puzzle = Puzzle::draw(Setup::new(Variant::Classic, difficulty), &mut entropy::rng());
        let saved = SavedGame::new(app.new_id(), name, puzzle, clock::now());
        app.save().put_game(&saved, saved.began);
        app.save().point(Setting::Game, Some(saved.id));
        Ok(())
    });
    view! {
        <Screen title=t.guess_title>
            <Form on_submit=start>
                <TextField name="name" label=t.your_name typed=name mode="text" />
                <Choice name="difficulty" legend=t.difficulty labels=&t.difficulties selection=app.chosen_setting(Setting::Difficulty, Difficulty::Easy) details=details.into() />
                <Submit label=t.play />
            </Form>
        </Screen>
    }
}

fn chance(setup: Setup, t: &Text) -> String {
    let (winnable, secrets) = (u32::from(setup.winnable_secrets()), u32::from(setup.max()) + 1);
    if winnable == secrets {
        return t.always_winnable.to_owned();
    }
    let tenths = u16::try_from((winnable * 1000 + secrets / 2) / secrets).unwrap_or(0);
    t.fill(t.best_chance, &[&winnable, &secrets, &t.tenths(crate::rules::player::Tenths(tenths))])
}
