//! A finished game: its skill, the ranking, the link to share and the coach's review.

use leptos::prelude::*;

use super::class_ranking::ClassRanking;
use super::countdown::NextPuzzle;
use super::hints::{Attempts, LatestHint};
use super::ranking::RankingPanel;
use super::review::Review;
use super::who_is_playing::PeopleLink;
use crate::browser::history;
use crate::context::{use_router, use_saves, use_today};
use crate::features::guess::commands::dismiss_guest;

use crate::features::guess::records::{
    CURRENT_GAME, GameId, GameOwner, GuessQueries, SavedGame, Score, reply_to,
};
use crate::features::guess::text::{GuessText, use_class_text, use_text};
use crate::route::Route;
use crate::rules::guess::{Assessment, Coach, Game, Mode, Variant};
use crate::widgets::text::isolated;
use crate::widgets::{
    AfterPaint, Button, CopyButton, Figure, QrButton, QrPicture, Screen, ShareLink,
};

#[component]
pub fn ResultScreen(record: SavedGame) -> impl IntoView {
    let (saves, t) = (use_saves(), use_text());
    let words = use_class_text();
    let (id, is_guest, assessment) =
        (record.id, record.owner == GameOwner::Guest, Assessment::of(&record.game));
    let (title, subtitle, back) =
        (t.game_title(&record), super::date_of(id, t), super::way_back(id));
    let sender = saves.people().iter().find(|person| person.owner() == record.owner).cloned();
    let link = untrack(|| reply_to(&saves, &record, sender.map(|person| person.id)));
    let (route, summary) = (Route::Challenge(link.code()), t.summary(&record, &assessment));
    let actions =
        view! { <Actions record=record.clone() route=route.clone() summary=summary.clone() /> };
    let outcome = view! { <GameOver record=record.clone() assessment=assessment.clone() /> };
    let host = record.rival.as_ref().filter(|rival| rival.score == Score::Host);
    let for_the_host = (!is_guest && (host.is_some() || !link.guesses.is_empty())).then(|| {
        let address = history::address_of(&route.href());
        let title = host.map_or_else(
            || words.show_code.to_owned(),
            |host| (t.people.show_to)(&isolated(&host.name)),
        );
        view! {
            <section class="panel stack reply-code">
                <h2>{title}</h2>
                <QrPicture link=address.clone() />
                <QrButton link=address />
            </section>
        }
    });
    let has_qr_code = for_the_host.is_none();
    let streak = (!is_guest).then(|| view! { <Streak record=record.clone() /> });
    let invitation = if record.rival.is_some() { t.people.send_back } else { t.challenge_a_friend };
    // These can wait a frame. The summary's emoji make the browser load a font.
    let rest = move || {
        let share = (!is_guest).then(|| {
            view! {
                <section class="panel stack">
                    <h2>{invitation}</h2>
                    <p class="summary">{summary.clone()}</p>
                    <ShareLink route=route.clone() message=summary.clone() label=t.share has_qr_code />
                </section>
            }
        });
        view! { <Review game=record.game.clone() assessment=assessment.clone() /> {share} }
    };
    view! {
        <Screen title subtitle back class="result wide split">
            <div class="stack">
                {outcome}
                {for_the_host}
                {(!is_guest).then(|| view! {
                    <PeopleLink label=t.people.someone_else.to_owned() class="button" />
                })}
                {if is_guest { view! { <ClassRanking id /> }.into_any() } else { view! { <RankingPanel id /> }.into_any() }}
                {streak}
                {id.daily().map(|daily| view! { <NextPuzzle month=daily.day().month() /> })}
            </div>
            <div class="stack"><AfterPaint>{rest()}</AfterPaint></div>
            <div class="actions">{actions}</div>
        </Screen>
    }
}

/// A guest passes the phone on, a friend sends their result back, and anyone else plays again.
#[component]
fn Actions(record: SavedGame, route: Route, summary: String) -> impl IntoView {
    let (saves, router, t) = (use_saves(), use_router(), use_text());
    let words = use_class_text();
    if record.owner == GameOwner::Guest {
        let (label, id) = (words.next_player, record.id);
        let leave = move |_| saves.change(|store| dismiss_guest(store, id));
        return view! { <Button label class="button primary" on:click=leave /> }.into_any();
    }
    let start = move |_| {
        // A game in progress at `#/guess` waits on the home screen.
        saves.set(CURRENT_GAME, None);
        router.go(Route::Guess);
    };
    let new_game = move |class| {
        view! { <Button label=t.new_game class attr:data-testid="new-game" on:click=start /> }
    };
    let Some(rival) = record.rival else { return new_game("button primary").into_any() };
    let link = history::address_of(&route.href());
    view! {
        <small class="centred" hidden=rival.score == Score::Host>{(t.people.how_they_learn)(&isolated(&rival.name))}</small>
        <div class="row sharing">
            {new_game("button")}
            <CopyButton label=t.people.reply text=summary link class="button primary" />
        </div>
    }
    .into_any()
}

#[component]
fn GameOver(record: SavedGame, assessment: Assessment) -> impl IntoView {
    let t = use_text();
    let SavedGame { name, game, .. } = record;
    let (value, headline, greeting) = match game.won_in() {
        Some(attempts) => ("won", (t.won)(attempts), t.well_done),
        None if game.gave_up() => ("lost", t.gave_up.to_owned(), t.next_time),
        None => ("lost", t.lost.to_owned(), t.good_try),
    };
    view! {
        <section class="outcome game-over" data-testid="outcome" data-value=value>
            <h2 tabindex="-1" data-first-focus>
                {headline}
            </h2>
            <p class="skill" data-testid="skill">
                <b class="numeral">{assessment.skill.to_string()}</b> <b>"/100"</b> " "
                <span>{t.skill}</span>
            </p>
            <p>{(t.luck)(assessment.luck)}</p>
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

fn the_lie(game: &Game, t: &GuessText) -> String {
    match (game.setup().variant(), game.false_clue()) {
        (Variant::Classic, _) => String::new(),
        (Variant::Liar, None) => t.no_lie.to_owned(),
        (Variant::Liar, Some(index)) => (t.the_lie)(index + 1, &(t.clue)(game.clues()[index])),
    }
}

#[component]
fn Streak(record: SavedGame) -> impl IntoView {
    let (saves, today, t) = (use_saves(), use_today(), use_text());
    let (id, mode, is_daily) = (record.id, record.mode(), record.id.daily().is_some());
    let streak = move || {
        let outcomes = saves.outcomes();
        // In version 1 a reply gave the game a rival, but it stays counted where it was.
        let counted_as = outcomes.of_game(id).map_or(mode, |outcome| outcome.mode);
        outcomes.tally(if is_daily { Mode::Daily } else { counted_as }, today.get()).streak
    };
    let caption =
        move |days| if is_daily { (t.common.day_streak)(days) } else { t.streak.to_owned() };
    let figure = move |days: usize| {
        view! { <Figure value=days.to_string() caption=caption(days) attr:data-testid="streak" /> }
    };
    let par = Coach::new().par(record.game.puzzle());
    view! {
        <section class="panel figures score">
            {move || figure(streak())}
            {par.map(|par| view! { <Figure value=par.to_string() caption=(t.coach_needs)(par) /> })}
        </section>
    }
}
