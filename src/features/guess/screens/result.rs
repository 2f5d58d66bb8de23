//! A finished game: its secret, its path, the ranking, the coach's review and the link to share.

use leptos::prelude::*;

use super::archive::Week;
use super::countdown::NextPuzzle;
use super::game_over::{GameOver, NewGameButton, NextGameButton};
use super::path::GuessPath;
use super::ranking::RankingPanel;
use super::review::Review;
use crate::browser::history;
use crate::context::{use_saves, use_today};
use crate::features::guess::adopt_result_styles;
use crate::features::guess::records::{
    Contender, GameId, GuessQueries, SavedGame, Score, pupil_number, reply_to,
};
use crate::features::guess::text::review::use_text;
use crate::features::people::records::{GameOwner, PeopleQueries};
use crate::features::people::screens::PeopleLink;
use crate::route::Route;
use crate::rules::guess::{Assessment, Mode};
use crate::widgets::text::isolated;
use crate::widgets::{AfterPaint, CopyButton, Figure, QrButton, QrPicture, Screen, ShareLink};

#[component]
pub fn ResultScreen(record: SavedGame, ranking: Option<ViewFn>) -> impl IntoView {
    let saves = use_saves();
    let t = use_text();
    let id = record.id;
    adopt_result_styles();
    let is_guest = record.owner == GameOwner::Guest;
    let assessment = Assessment::of(&record.game);
    let title = t.game.game_title(&record);
    let subtitle = super::date_of(id, t.game);
    let back = super::way_back(id);
    let sender = saves.people().iter().find(|person| person.owner() == record.owner).cloned();
    let link = untrack(|| reply_to(&saves, &record, sender.as_ref()));
    let route = Route::Challenge(link.code());
    let summary = t.summary(&record, &assessment);
    let shares_first = id.daily().is_some() && record.rival.is_none() && !is_guest;
    let actions = match record.rival.clone() {
        Some(rival) if !is_guest => {
            view! { <ReplyActions rival route=route.clone() summary=summary.clone() /> }.into_any()
        }
        None if shares_first => {
            view! { <DailyActions route=route.clone() summary=summary.clone() /> }.into_any()
        }
        _ => view! { <NextGameButton owner=record.owner id /> }.into_any(),
    };
    let outcome = view! { <GameOver record=record.clone() /> };
    let path = view! { <GuessPath game=record.game.clone() /> };
    let skill = assessment.skill;
    let host = record.rival.as_ref().filter(|rival| rival.score == Score::Host);
    let for_the_host = (!is_guest && (host.is_some() || !link.guesses.is_empty())).then(|| {
        let address = history::address_of(&route.href());
        let badge = link.sender_id.map(pupil_number);
        let title =
            host.map_or_else(|| t.show_code.to_owned(), |host| (t.show_to)(&isolated(&host.name)));
        view! {
            <section class="panel stack reply-code" data-hosted=host.is_some()>
                <h2>{title}</h2>
                <QrPicture link=address.clone() />
                {badge.map(|badge| view! { <small>{(t.your_number)(badge)}</small> })}
                <QrButton link=address label=t.full_screen />
            </section>
        }
    });
    let has_qr_code = for_the_host.is_none();
    let streak = (!is_guest).then(|| view! { <Streak record=record.clone() /> });
    let invitation = match record.rival {
        _ if shares_first => t.what_is_shared,
        Some(_) => t.send_back,
        None => t.challenge_a_friend,
    };
    // The review and the summary wait one frame, since the summary's emoji load a font.
    let rest = move || {
        let buttons = if shares_first {
            view! { <QrButton link=history::address_of(&route.href()) /> }.into_any()
        } else {
            view! { <ShareLink route=route.clone() message=summary.clone() label=t.share has_qr_code /> }.into_any()
        };
        let share = (!is_guest).then(|| {
            view! {
                <section class="panel stack">
                    <h2>{invitation}</h2>
                    <p class="summary">{summary.clone()}</p>
                    {buttons}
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
                {path}
                {ranking.map_or_else(|| view! { <RankingPanel id /> }.into_any(), |ranking| ranking.run())}
                {(id.daily().is_some() && !is_guest).then(|| view! { <Week /> })}
            </div>
            <div class="stack">
                <section class="panel figures score">
                    <Figure value=format!("{skill}/100") caption=t.skill attr:data-testid="skill" />
                    {streak}
                </section>
                <AfterPaint>{rest()}</AfterPaint>
                {id.daily().map(|daily| view! { <NextPuzzle month=daily.day().month() /> })}
                {(!is_guest).then(|| view! {
                    <PeopleLink label=t.game.people.someone_else.to_owned() class="button" />
                })}
            </div>
            <div class="actions">{actions}</div>
        </Screen>
    }
}

/// The buttons after a daily puzzle. The main button shares the result.
#[component]
fn DailyActions(route: Route, summary: String) -> impl IntoView {
    view! {
        <div class="row sharing daily-actions">
            <NewGameButton class="button" />
            <ShareLink route message=summary label=use_text().share class="button primary" has_qr_code=false />
        </div>
    }
}

/// The buttons after a challenge. The main button sends the result back, the other plays again.
#[component]
fn ReplyActions(rival: Contender, route: Route, summary: String) -> impl IntoView {
    let t = use_text();
    let link = history::address_of(&route.href());
    view! {
        <small class="centred" hidden=rival.score == Score::Host>{(t.how_they_learn)(&isolated(&rival.name))}</small>
        <div class="row sharing">
            <NewGameButton class="button" />
            <CopyButton label=t.reply text=summary link class="button primary" />
        </div>
    }
}

#[component]
fn Streak(record: SavedGame) -> impl IntoView {
    let saves = use_saves();
    let today = use_today();
    let t = use_text();
    let id = record.id;
    let mode = record.mode();
    let is_daily = record.id.daily().is_some();
    let streak = move || {
        let outcomes = saves.outcomes();
        // The stored mode wins: in version 1 a reply could add a rival to a game already counted.
        let counted_as = outcomes.of_game(id).map_or(mode, |outcome| outcome.mode);
        outcomes.tally(if is_daily { Mode::Daily } else { counted_as }, today.get()).streak
    };
    let caption =
        move |days| if is_daily { (t.common.day_streak)(days) } else { t.streak.to_owned() };
    let figure = move |days: usize| {
        view! { <Figure value=days.to_string() caption=caption(days) attr:data-testid="streak" /> }
    };
    move || figure(streak())
}
