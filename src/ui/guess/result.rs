//! A finished game: the outcome, the score, the link to share and the coach's review.

use leptos::prelude::*;

use super::countdown::NextPuzzle;
use super::hints::{Attempts, LatestHint};
use super::review::Review;
use super::versus::Versus;
use crate::route::Route;
use crate::rules::guess::{Coach, Game, Mode, Variant};
use crate::save::SavedGame;
use crate::save::link::Challenge;
use crate::text::Text;
use crate::ui::state::{use_clock, use_router, use_saves, use_text};
use crate::ui::widgets::{AfterPaint, Button, Figure, Keyed, Screen, ShareLink};

#[component]
pub fn ResultScreen(record: SavedGame) -> impl IntoView {
    let (saves, router, t) = (use_saves(), use_router(), use_text());
    let coach = Coach::new();
    let (remarks, par) = (coach.review(&record.game), coach.par(record.game.puzzle()));
    let (summary, code) = (t.summary(&record, &remarks, par), Challenge::of(&record).code());
    let new_game = move |_| {
        saves.change(|store| {
            // A game in progress at `#/guess` is not this screen's to put away.
            if store.current_game().is_some_and(|current| current.game.is_over()) {
                store.change_settings(|settings| settings.game = None);
            }
        });
        router.go(Route::Guess);
    };
    view! {
        <Screen title=t.game_title(&record) class="result wide split">
            <div class="stack">
                <Outcome record=record.clone() />
                {record.rival.clone().map(|rival| view! { <Versus own=record.as_rival() rival /> })}
                <Score record=record.clone() par />
                {record.id.daily().map(|_| view! { <NextPuzzle /> })}
            </div>
            <div class="stack">
                <section class="panel stack share">
                    // Its emoji make the browser load a font, which the review need not wait for.
                    <AfterPaint>
                        <h2>{t.challenge_a_friend}</h2>
                        <p class="summary">{summary.clone()}</p>
                        <ShareLink
                            route=Route::Challenge(code.clone())
                            message=summary.clone()
                            label=t.share
                        />
                    </AfterPaint>
                </section>
                <Review remarks false_clue=record.game.false_clue() />
            </div>
            <div class="actions">
                <Button
                    label=t.new_game
                    class="button primary"
                    attr:data-testid="new-game"
                    on:click=new_game
                />
            </div>
        </Screen>
    }
}

#[component]
fn Outcome(record: SavedGame) -> impl IntoView {
    let t = use_text();
    let SavedGame { name, game, .. } = record;
    let (value, headline, greeting) = match game.won_in() {
        Some(attempts) => ("won", (t.won)(attempts), t.well_done),
        None => ("lost", t.lost.to_owned(), t.good_try),
    };
    view! {
        <section class="outcome" data-testid="outcome" data-value=value>
            <h2 tabindex="-1" data-first-focus>{headline}</h2>
            <p class="prompt">{greeting} " " <bdi>{name.to_string()}</bdi> ". " {t.secret_was}</p>
            <p class="numeral" data-testid="secret">{game.puzzle().secret().to_string()}</p>
            {game.clues().last().map(|&clue| view! { <LatestHint clue /> })}
            <Attempts allowed=game.setup().attempts() left=game.attempts_left() />
            <p class="flag">{the_lie(&game, t)}</p>
        </section>
    }
}

fn the_lie(game: &Game, t: &Text) -> String {
    match (game.setup().variant(), game.false_clue()) {
        (Variant::Classic, _) => String::new(),
        (Variant::Liar, None) => t.no_lie.to_owned(),
        (Variant::Liar, Some(index)) => (t.the_lie)(index + 1, &(t.clue)(game.clues()[index])),
    }
}

#[component]
fn Score(record: SavedGame, par: Option<usize>) -> impl IntoView {
    let (saves, clock, t) = (use_saves(), use_clock(), use_text());
    let (id, mode, is_daily) = (record.id, record.mode(), record.id.daily().is_some());
    let streak = move || {
        let outcomes = saves.outcomes();
        // A reply from a friend gives the game a rival, but it stays counted where it was.
        let counted_as = outcomes.of_game(id).map_or(mode, |outcome| outcome.mode);
        outcomes.tally(if is_daily { Mode::Daily } else { counted_as }, clock.today()).streak
    };
    let caption = if is_daily { t.day_streak } else { t.streak };
    view! {
        <section class="panel score">
            <h2>{par.map(|par| t.against_par(record.game.won_in(), par))}</h2>
            <div class="figures">
                {par.map(|par| view! {
                    <Figure value=par.to_string() caption=(t.coach_needs)(par) />
                })}
                <Keyed value=streak let:streak>
                    <Figure
                        value=streak.to_string()
                        caption=caption(streak)
                        attr:data-testid="streak"
                    />
                </Keyed>
            </div>
        </section>
    }
}
