//! The choices made before a game.

use crate::browser::{entropy, locale};
use crate::rules::guess::{Difficulty, Game, Puzzle, Setup, Variant};
use crate::rules::name::Name;
use crate::text::Text;
use crate::ui::prelude::*;
use crate::ui::widgets::{Choice, Form, Refusal, Screen, Selection, Submit, TextField, Typed};

#[component]
pub fn SetupScreen() -> View {
    let app = use_app();
    let t = app.text();
    let name = Typed::new(
        move || app.settings().name.unwrap_or_default(),
        move |name| app.change_settings(|settings| settings.name = Some(name)),
    );
    let chosen = move || app.settings().difficulty.unwrap_or(Difficulty::Easy);
    let difficulty = Selection::new(chosen, move |difficulty| {
        app.change_settings(|settings| settings.difficulty = Some(difficulty));
    });
    let details = Callback::new(move |index: usize| {
        let setup = Setup::new(Variant::Classic, Difficulty::ALL[index]);
        view! {
            <strong>{t.fill(t.attempts, &[&setup.attempts()])}</strong>
            <small>{chance(setup, t)}</small>
        }
    });
    let start = Callback::new(move |()| {
        let checked = Name::read(&locale::normalize_name(&name.value.get()))
            .map_err(|error| Refusal { field: "name", message: t.name_error(error) })?;
        name.set.run(checked.as_str().to_owned());
        let puzzle = Puzzle::draw(Setup::new(Variant::Classic, chosen()), &mut entropy::rng());
        app.game.set(Some(Game::new(puzzle)));
        Ok(())
    });
    view! {
        <Screen title=t.guess_title>
            <Form on_submit=start>
                <TextField name="name" label=t.your_name typed=name mode="text" />
                <Choice name="difficulty" legend=t.difficulty labels=&t.difficulties selection=difficulty details />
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
