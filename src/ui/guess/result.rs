//! A finished game: its skill, the ranking, the link to share and the coach's review.

use leptos::prelude::*;

use super::countdown::NextPuzzle;
use super::hints::{Attempts, LatestHint};
use super::ranking::RankingPanel;
use super::review::Review;
use crate::route::Route;
use crate::rules::guess::{Assessment, Coach, Game, Mode, Variant};
use crate::save::SavedGame;
use crate::save::link::Challenge;
use crate::text::{Text, isolated};
use crate::ui::state::{use_clock, use_router, use_saves, use_text};
use crate::ui::widgets::{AfterPaint, Button, Figure, Keyed, Link, Screen, ShareLink};

#[component]
pub fn ResultScreen(record: SavedGame) -> impl IntoView {
    let (saves, router, t) = (use_saves(), use_router(), use_text());
    let (id, title, assessment) = (record.id, t.game_title(&record), Assessment::of(&record.game));
    let is_hosted_here = saves.rankings().get(&id).is_some_and(|ranking| ranking.is_hosted);
    let outcome = view! { <Outcome record=record.clone() assessment=assessment.clone() /> };
    let shown = StoredValue::new((record, assessment));
    let new_game = move |_| {
        // A game in progress at `#/guess` waits on the home screen.
        saves.change_settings(|settings| settings.game = None);
        router.go(Route::Guess);
    };
    // These can wait a frame. The summary's emoji make the browser load a font.
    let rest = move || {
        let (record, assessment) = shown.get_value();
        let share = view! { <Share record=record.clone() assessment=assessment.clone() /> };
        view! {
            {(!is_hosted_here).then_some(share)}
            <Review game=record.game assessment />
        }
    };
    view! {
        <Screen
            title
            subtitle=super::date_of(id, t)
            back=super::way_back(id)
            class="result wide split"
        >
            <div class="stack">
                {outcome} <RankingPanel id /> <Streak record=shown.get_value().0 />
                {id.daily().map(|daily| view! { <NextPuzzle month=daily.day().month() /> })}
            </div>
            <div class="stack">
                <AfterPaint>{rest()}</AfterPaint>
            </div>
            <div class="actions">
                <div class="row">
                    <Button
                        label=t.new_game
                        class=if is_hosted_here { "button" } else { "button primary" }
                        attr:data-testid="new-game"
                        on:click=new_game
                    />
                    {is_hosted_here
                        .then(|| {
                            view! {
                                <Link
                                    to=Route::Host(Some(id))
                                    label=t.people.next_player
                                    class="button primary"
                                />
                            }
                        })}
                </div>
            </div>
        </Screen>
    }
}

#[component]
fn Outcome(record: SavedGame, assessment: Assessment) -> impl IntoView {
    let t = use_text();
    let SavedGame { name, game, .. } = record;
    let (value, headline, greeting) = match game.won_in() {
        Some(attempts) => ("won", (t.won)(attempts), t.well_done),
        None if game.gave_up() => ("lost", t.gave_up.to_owned(), t.next_time),
        None => ("lost", t.lost.to_owned(), t.good_try),
    };
    view! {
        <section class="outcome" data-testid="outcome" data-value=value>
            <h2 tabindex="-1" data-first-focus>
                {headline}
            </h2>
            <p class="skill" data-testid="skill">
                <b class="numeral">{assessment.skill.to_string()}</b>
                " "
                <span>{t.skill_of_100}</span>
            </p>
            <p class="luck">{(t.luck)(assessment.luck)}</p>
            <div class="reveal">
                <p class="prompt">
                    {greeting} " " <bdi>{name.to_string()}</bdi> ". "
                    <span>
                        {t.secret_was} " "
                        <b data-testid="secret">{game.puzzle().secret().to_string()}</b>
                    </span>
                </p>
                {game.clues().last().map(|&clue| view! { <LatestHint clue /> })}
                <Attempts allowed=game.setup().attempts() left=game.attempts_left() />
                <p class="flag">{the_lie(&game, t)}</p>
            </div>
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
fn Streak(record: SavedGame) -> impl IntoView {
    let (saves, clock, t) = (use_saves(), use_clock(), use_text());
    let (id, mode, is_daily) = (record.id, record.mode(), record.id.daily().is_some());
    let streak = move || {
        let outcomes = saves.outcomes();
        // In version 1 a reply gave the game a rival, but it stays counted where it was.
        let counted_as = outcomes.of_game(id).map_or(mode, |outcome| outcome.mode);
        outcomes.tally(if is_daily { Mode::Daily } else { counted_as }, clock.today()).streak
    };
    let caption = if is_daily { t.day_streak } else { t.streak };
    let par = Coach::new().par(record.game.puzzle());
    view! {
        <section class="panel figures score">
            <Keyed value=streak let:streak>
                <Figure
                    value=streak.to_string()
                    caption=caption(streak)
                    attr:data-testid="streak"
                />
            </Keyed>
            {par.map(|par| view! { <Figure value=par.to_string() caption=(t.coach_needs)(par) /> })}
        </section>
    }
}

/// A challenge for a friend, or the reply to one.
#[component]
fn Share(record: SavedGame, assessment: Assessment) -> impl IntoView {
    let (saves, t) = (use_saves(), use_text());
    let summary = t.summary(&record, &assessment);
    let sender = record.rival.as_ref().map(|rival| isolated(&rival.name));
    let title = if sender.is_some() { t.people.send_back } else { t.challenge_a_friend };
    let link = Challenge::of(&record, untrack(|| saves.person()).map(|person| person.id));
    view! {
        <section class="panel stack">
            <h2>{title}</h2>
            {sender.map(|sender| view! { <p>{(t.people.how_they_learn)(&sender)}</p> })}
            <p class="summary">{summary.clone()}</p>
            <ShareLink route=Route::Challenge(link.code()) message=summary label=t.share />
        </section>
    }
}
