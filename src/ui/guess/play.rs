//! A game in progress.

use super::clues::{Attempts, History, LatestHint};
use super::keypad::Keypad;
use super::line::NumberLine;
use super::session::Session;
use crate::rules::guess::{Fit, Game};
use crate::save::SavedGame;
use crate::ui::prelude::*;
use crate::ui::widgets::{Alert, Form, Glyph, IconButton, Refusal, Screen, TextInput};

#[component]
pub fn PlayScreen(session: Session) -> View {
    let Session { app, saved } = session;
    let t = app.text();
    let SavedGame { id, name, game, .. } = saved.get();
    let setup = game.setup();
    let typed = session.typed_guess();

    let attempts_left = Signal::derive(move || saved.read().game.attempts_left());
    let candidates = Memo::new(move |_| saved.read().game.candidates());
    let aim = Signal::derive(move || setup.bounds().read(&typed.get()).ok());
    let note = move || match aim.get() {
        Some(value) if candidates.read().fit(value) == Fit::RuledOut => {
            t.fill(t.already_ruled_out, &[&value])
        }
        _ => String::new(),
    };
    let latest = move || {
        if let Some(&clue) = candidates.read().clues().last() {
            view! { <LatestHint clue /> }
        } else {
            view! { <p class="hint">{t.fill(t.first_prompt, &[&setup.max()])}</p> }
        }
    };
    let history = move || view! { <History clues=candidates.read().clues().to_vec() /> };

    let submit = Callback::new(move |()| {
        let guess = setup
            .bounds()
            .read(&typed.get())
            .map_err(|error| Refusal { field: "guess", message: t.number_error(error) })?;
        typed.set("");
        session.play(&|game| _ = game.guess(guess));
        Ok(())
    });
    let give_up = move || {
        if saved.read().game.guesses().is_empty() {
            return app.save().remove_game(id);
        }
        app.ask(t.give_up_question, t.give_up, move || session.play(&Game::give_up));
    };
    let tools = view! { <IconButton label=t.give_up glyph=Glyph::FLAG on_press=give_up /> };

    view! {
        <Screen title=t.guess_title class="play" tools>
            <div class="board">
                <div class="turn">
                    <p class="prompt">{t.your_turn} " " <bdi>{name.as_str()}</bdi></p>
                    <div aria-live="polite" aria-atomic="true">
                        <Attempts left=attempts_left allowed=setup.attempts() />
                    </div>
                </div>
                <NumberLine candidates aim />
                <div aria-live="polite">{latest}</div>
                {history}
            </div>
            <Form on_submit=submit class="pad">
                <div class="remark">
                    <p id="guess-note" aria-live="polite">{note}</p>
                    <Alert field="guess" />
                </div>
                <div class="entry">
                    <label for="guess">{t.your_guess}</label>
                    <TextInput name="guess" typed mode="none" />
                </div>
                <Keypad typed />
            </Form>
        </Screen>
    }
}
