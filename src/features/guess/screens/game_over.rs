//! The end of a game. The secret and the next game need no download, so a poor network never hides
//! them. The rest of the result comes from another chunk.

use leptos::prelude::*;
use leptos::task::spawn_local;

use super::hints::{Attempts, LatestHint};
use super::result::ResultScreen;
use crate::context::{lazy, use_router, use_saves};
use crate::features::guess::commands::dismiss_guest;
use crate::features::guess::records::{CURRENT_GAME, SavedGame};
use crate::features::guess::text::use_text;
use crate::features::people::records::GameOwner;
use crate::route::Route;
use crate::storage::Id;
use crate::widgets::{AfterPaint, Button, DownloadAttempts, DownloadStatus, Keyed, Screen};

lazy! {
    chunk = results;
    fn whole_result(record: SavedGame, ranking: Option<ViewFn>) -> ViewFn {
        ViewFn::from(move || view! { <ResultScreen record=record.clone() ranking=ranking.clone() /> })
    }
}

#[component]
pub fn FinishedGame(record: SavedGame, ranking: Option<ViewFn>) -> impl IntoView {
    let whole = RwSignal::new(None::<ViewFn>);
    let attempts = DownloadAttempts::default();
    let saved = record.clone();
    let load = Callback::new(move |()| {
        let result = whole_result(saved.clone(), ranking.clone());
        spawn_local(async move {
            attempts.finish(result.await.map(|view| _ = whole.try_set(Some(view))));
        });
    });
    load.run(());
    let screen = move |_| {
        let record = record.clone();
        // The chunk is usually loaded before the next paint, so the brief result is rarely built.
        let brief = || view! { <AfterPaint><BriefResult record=record.clone() attempts on_retry=load /></AfterPaint> };
        whole.get().map_or_else(|| brief().into_any(), |view| view.run())
    };
    view! { <Keyed value=move || whole.read().is_some() children=screen /> }
}

#[component]
fn BriefResult(
    record: SavedGame,
    attempts: DownloadAttempts,
    on_retry: Callback<()>,
) -> impl IntoView {
    let t = use_text();
    let SavedGame { owner, id, .. } = record;
    view! {
        <Screen title=t.game_title(&record) subtitle=super::date_of(id, t) back=super::way_back(id) class="result brief">
            <GameOver record />
            <DownloadStatus attempts on_retry class="row" />
            <div class="actions"><NextGameButton owner id /></div>
        </Screen>
    }
}

/// The main button after a game. It passes the phone on for a guest, or else starts a new game.
#[component]
pub fn NextGameButton(owner: GameOwner, id: Id) -> impl IntoView {
    let saves = use_saves();
    if owner == GameOwner::Guest {
        let leave = move |_| saves.change(|store| dismiss_guest(store, id));
        view! { <Button label=use_text().together.next_player class="button primary" on:click=leave /> }.into_any()
    } else {
        view! { <NewGameButton class="button primary" /> }.into_any()
    }
}

#[component]
pub fn NewGameButton(class: &'static str) -> impl IntoView {
    let saves = use_saves();
    let router = use_router();
    let start = move |_| {
        // Any unfinished game at `#/guess` is kept, and is listed on the home screen.
        saves.set(CURRENT_GAME, None);
        router.go(Route::Guess);
    };
    view! { <Button label=use_text().new_game class attr:data-testid="new-game" on:click=start /> }
}

/// Shows the secret, and how the game ended.
#[component]
pub fn GameOver(record: SavedGame) -> impl IntoView {
    let t = use_text();
    let SavedGame { name, game, .. } = record;
    let (value, headline, greeting) = match game.won_in() {
        Some(attempts) => ("won", (t.won)(attempts), t.well_done),
        None if game.gave_up() => ("lost", t.gave_up.to_owned(), t.next_time),
        None => ("lost", t.lost.to_owned(), t.good_try),
    };
    view! {
        <section class="outcome game-over" data-testid="outcome" data-value=value>
            <p>
                {t.secret_was} " "
                <b class="numeral" data-testid="secret">{game.puzzle().secret().to_string()}</b>
            </p>
            <h2 tabindex="-1" data-first-focus>{headline}</h2>
            <p>{greeting} " " <bdi>{name.to_string()}</bdi> "."</p>
            <div class="visually-hidden">
                {game.clues().last().map(|&clue| view! { <LatestHint clue /> })}
                <Attempts allowed=game.setup().attempts() left=game.attempts_left() />
            </div>
        </section>
    }
}
