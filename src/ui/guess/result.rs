//! A finished game: the outcome, the score, the link to share and the coach's review.

use super::clues::{Attempts, LatestHint};
use super::countdown::NextPuzzle;
use super::review::Review;
use super::session::Session;
use super::versus::Versus;
use crate::browser::clock;
use crate::route::Route;
use crate::rules::guess::{Coach, Game, Mode, Variant};
use crate::save::link::Challenge;
use crate::save::{SavedGame, Setting, statistics};
use crate::text::Text;
use crate::ui::prelude::*;
use crate::ui::widgets::{Button, Figure, Screen, ShareLink};

#[component]
pub fn ResultScreen(session: Session) -> View {
    let app = session.app;
    let (t, saved) = (app.text(), session.saved.get());
    let game = &saved.game;
    let coach = Coach::new();
    let (remarks, par) = (coach.review(game), coach.par(game.puzzle()));
    let (summary, challenge) = (t.summary(&saved, &remarks, par), Challenge::of(&saved));
    // Its emoji make the browser load a font, which the review need not wait for.
    let share = move || {
        view! {
            <h2>{t.challenge_a_friend}</h2>
            <p class="summary">{summary.as_str()}</p>
            <ShareLink route=Route::Challenge(challenge.code()) message=summary.clone() />
        }
    };
    let new_game = move || {
        // A game in progress at `#/guess` is not this screen's to put away.
        if app.store().current_game().is_some_and(|current| current.game.is_over()) {
            app.save().point(Setting::Game, None);
        }
        app.go(Route::Guess);
    };
    view! {
        <Screen title=t.game_title(&saved) class="result wide split">
            <div class="stack">
                {outcome(session, t)}
                {saved.rival.clone().map(|rival| view! { <Versus own=saved.as_rival() rival /> })}
                {score(app, &saved, par)}
                {saved.id.daily().map(|_| view! { <NextPuzzle /> })}
            </div>
            <div class="stack">
                <section class="panel stack share">{after_paint(share)}</section>
                <Review remarks false_clue=game.false_clue() />
            </div>
            <div class="actions">
                <Button
                    label=t.new_game
                    class="button primary"
                    test_id="new-game"
                    on_press=new_game
                />
            </div>
        </Screen>
    }
}

fn outcome(Session { saved, .. }: Session, t: &Text) -> View {
    let SavedGame { name, game, .. } = &saved.get();
    let (value, headline, greeting) = match game.won_in() {
        Some(attempts) => ("won", t.fill(t.won, &[&attempts]), t.well_done),
        None => ("lost", t.lost.to_owned(), t.good_try),
    };
    view! {
        <section class="outcome" data-testid="outcome" data-value=value>
            <h2 tabindex="-1" data-first-focus>{headline}</h2>
            <p class="prompt">{greeting} " " <bdi>{name.as_str()}</bdi> ". " {t.secret_was}</p>
            <p class="numeral" data-testid="secret">{game.puzzle().secret()}</p>
            {game.clues().last().map(|&clue| view! { <LatestHint clue /> })}
            <Attempts saved />
            <p class="flag">{the_lie(game, t)}</p>
        </section>
    }
}

fn the_lie(game: &Game, t: &Text) -> String {
    match (game.setup().variant(), game.false_clue()) {
        (Variant::Classic, _) => String::new(),
        (Variant::Liar, None) => t.no_lie.to_owned(),
        (Variant::Liar, Some(index)) => {
            t.fill(t.the_lie, &[&(index + 1), &t.clue(game.clues()[index])])
        }
    }
}

fn score(app: App, saved: &SavedGame, par: Option<usize>) -> View {
    let t = app.text();
    let outcomes = app.store().outcomes();
    let (mode, caption) = match outcomes.iter().rfind(|outcome| outcome.id == saved.id) {
        _ if saved.id.daily().is_some() => (Mode::Daily, t.day_streak),
        counted => (counted.map_or(saved.mode(), |outcome| outcome.mode), t.streak),
    };
    let streak = statistics::tally(&outcomes, mode, clock::now().day).streak;
    view! {
        <section class="panel score">
            <h2>{par.map(|par| t.against_par(saved.game.won_in(), par))}</h2>
            <div class="figures">
                {par.map(|par| view! {
                    <Figure value=par.to_string() caption=t.fill(t.coach_needs, &[&par]) />
                })}
                <Figure
                    value=streak.to_string()
                    caption=t.fill(caption, &[&streak])
                    test_id=Some("streak")
                />
            </div>
        </section>
    }
}
