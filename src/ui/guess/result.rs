//! A finished game.

use super::clues::{Attempts, History, LatestHint};
use crate::rules::guess::{Game, Status};
use crate::ui::prelude::*;
use crate::ui::widgets::{Button, Screen};

#[component]
pub fn ResultScreen(game: Game, name: String) -> View {
    let app = use_app();
    let t = app.text();
    let (outcome, headline, greeting) = match game.status() {
        Status::Won => ("won", t.fill(t.won, &[&game.guesses().len()]), t.well_done),
        _ => ("lost", t.lost.to_owned(), t.good_try),
    };
    let clues = game.clues();
    view! {
        <Screen title=headline class="result">
            <section class="outcome" data-testid="outcome" data-value=outcome>
                <p class="prompt">{greeting} " " <bdi>{name}</bdi></p>
                <p>{t.secret_was}</p>
                <p class="numeral" data-testid="secret">{game.puzzle().secret()}</p>
                {clues.last().map(|&clue| view! { <LatestHint clue /> })}
                <Attempts left=Signal::stored(game.attempts_left()) allowed=game.setup().attempts() />
            </section>
            <History clues />
            <div class="actions">
                <Button label=t.new_game class="button primary" test_id="new-game" on_press=move || app.game.set(None) />
            </div>
        </Screen>
    }
}
