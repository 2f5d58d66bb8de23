//! A finished game.

use super::clues::{Attempts, History, LatestHint};
use super::session::Session;
use crate::rules::guess::Status;
use crate::save::{SavedGame, Setting};
use crate::ui::prelude::*;
use crate::ui::widgets::{Button, Screen};

#[component]
pub fn ResultScreen(session: Session) -> View {
    let app = session.app;
    let SavedGame { name, game, .. } = session.saved.get();
    let t = app.text();
    let (outcome, headline, greeting) = match game.status() {
        Status::Won => ("won", t.fill(t.won, &[&game.guesses().len()]), t.well_done),
        _ => ("lost", t.lost.to_owned(), t.good_try),
    };
    let clues = game.clues();
    view! {
        <Screen title=headline class="result">
            <section class="outcome" data-testid="outcome" data-value=outcome>
                <p class="prompt">{greeting} " " <bdi>{name.as_str()}</bdi></p>
                <p>{t.secret_was}</p>
                <p class="numeral" data-testid="secret">{game.puzzle().secret()}</p>
                {clues.last().map(|&clue| view! { <LatestHint clue /> })}
                <Attempts left=Signal::stored(game.attempts_left()) allowed=game.setup().attempts() />
            </section>
            <History clues />
            <div class="actions">
                <Button label=t.new_game class="button primary" test_id="new-game" on_press=move || app.save().point(Setting::Game, None) />
            </div>
        </Screen>
    }
}
