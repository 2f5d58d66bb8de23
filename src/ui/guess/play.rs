//! A game in progress.

use super::clues::{Attempts, History, LatestHint};
use super::keypad::Keypad;
use super::lesson::Lesson;
use super::line::NumberLine;
use super::session::Session;
use crate::browser::events;
use crate::route::Route;
use crate::rules::guess::{Coach, Fit, Game, Variant};
use crate::save::Setting;
use crate::ui::prelude::*;
use crate::ui::widgets::{Alert, Form, Glyph, IconButton, Refusal, Screen, TextInput};

#[component]
pub fn PlayScreen(session: Session) -> View {
    let Session { app, saved } = session;
    let (t, first) = (app.text(), saved.get());
    let setup = first.game.setup();
    let is_liar = setup.variant() == Variant::Liar;
    // The coach gets ready while the player thinks, so that the review is quick.
    events::after(500, || _ = Coach::new());
    let typed = session.typed_guess();

    let candidates = memo(move || saved.read().game.candidates());
    let aim = move || setup.bounds().read(&typed.get()).ok();
    let note = move || {
        let ruled_out = aim().filter(|value| candidates.read().fit(*value) == Fit::RuledOut);
        ruled_out.map(|value| t.fill(t.already_ruled_out, &[&value])).unwrap_or_default()
    };
    let latest = move || {
        let prompt = || view! { <p class="hint">{t.fill(t.first_prompt, &[&setup.max()])}</p> };
        candidates.read().clues().last().map_or_else(prompt, |&clue| view! { <LatestHint clue /> })
    };

    let lie_spent =
        move || if candidates.read().lie_is_spent() { t.lie_spent } else { "" }.to_owned();

    let teaching = RwSignal::new(is_liar && app.store().setting(Setting::LiarTaught).is_none());
    let end_lesson = move || {
        if teaching.get() {
            teaching.set(false);
            app.save().set_setting(Setting::LiarTaught, "yes");
        }
    };
    let submit = Callback::new(move |()| {
        let guess = setup.bounds().read(&typed.get());
        let guess =
            guess.map_err(|error| Refusal { field: "guess", message: t.number_error(error) })?;
        typed.set("");
        end_lesson();
        session.play(&|game| _ = game.guess(guess));
        Ok(())
    });

    let tools = view! {
        {is_liar.then(|| view! {
            <IconButton
                label=t.how_it_works
                glyph=Glyph::HELP
                on_press=move || teaching.set(true)
            />
        })}
        <IconButton label=t.give_up glyph=Glyph::FLAG on_press=move || give_up(session) />
    };
    let rival = first.rival.as_ref().map(|rival| {
        view! { <small>{t.against} " " <bdi>{rival.name.as_str()}</bdi></small> }
    });
    view! {
        <Screen title=t.game_title(&first) class="play" tools>
            <div class="board">
                <div class="turn">
                    <p class="prompt">
                        {t.your_turn} " " <bdi>{first.name.as_str()}</bdi> " " {rival}
                    </p>
                    <div aria-live="polite" aria-atomic="true">
                        <Attempts saved />
                    </div>
                </div>
                {when(move || teaching.get(), move || view! { <Lesson on_close=end_lesson /> })}
                <NumberLine candidates aim />
                <div aria-live="polite">
                    <p class="lie-spent">{lie_spent}</p>
                    {latest}
                </div>
                <History candidates />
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

/// Before the first guess there is nothing to lose, and so nothing to ask.
fn give_up(session: Session) {
    let (app, saved) = (session.app, session.saved.get());
    if !saved.game.guesses().is_empty() {
        let t = app.text();
        return app.ask(t.give_up_question, t.give_up, move || session.play(&Game::give_up));
    }
    app.save().remove_game(saved.id);
    if app.route() != Route::Guess {
        app.go(Route::Home);
    }
}
