//! The way in to the games, and to whatever is waiting. It is in the main module, and shows each
//! feature's summary once that feature's piece is in.

mod doors;
mod order;
mod paste;
mod text;

use std::cmp::Reverse;

use leptos::prelude::*;

use self::doors::Doors;
use self::paste::PasteLink;
use self::text::use_text;
use crate::browser::page;
use crate::context::{Pieces, use_pieces, use_saves, use_today};
use crate::features::club::face::ClubSummary;
use crate::features::guess::face::GuessSummary;
use crate::features::player::face::PlayerSummary;
use crate::features::shot::face::ShotSummary;
use crate::features::{club, guess, player, shot};
use crate::route::{PieceName, Route};
use crate::storage::Store;
use crate::widgets::text::APP_NAME;
use crate::widgets::{AfterPaint, Glyph, Link, ReminderButton, announce_screen};

/// The features that have something stored for home to show.
pub fn pieces_with_news(store: &Store) -> Vec<PieceName> {
    let news = [
        (PieceName::Guess, guess::face::has_news(store)),
        (PieceName::Creator, player::face::has_news(store)),
        (PieceName::Shootout, shot::face::has_played(store)),
        (PieceName::Club, club::face::has_news(store)),
    ];
    news.into_iter().filter_map(|(name, has_news)| has_news.then_some(name)).collect()
}

/// Each gives `None` until its piece is in.
#[derive(Clone, Copy)]
struct Summaries(Pieces);

impl Summaries {
    fn guess(self) -> Option<&'static GuessSummary> {
        self.0.summary(PieceName::Guess)
    }

    fn player(self) -> Option<&'static PlayerSummary> {
        self.0.summary(PieceName::Creator)
    }

    fn shot(self) -> Option<&'static ShotSummary> {
        self.0.summary(PieceName::Shootout)
    }

    fn club(self) -> Option<&'static ClubSummary> {
        self.0.summary(PieceName::Club)
    }
}

#[component]
pub fn Home() -> impl IntoView {
    let summaries = Summaries(use_pieces());
    announce_screen(APP_NAME.to_owned(), 0.0);
    view! {
        <main class="screen home">
            <Brand summaries />
            <Doors summaries />
            <Waiting summaries />
            <Shortcuts summaries />
        </main>
    }
}

/// Each appears once there is something behind it.
#[component]
fn Shortcuts(summaries: Summaries) -> impl IntoView {
    let (saves, t) = (use_saves(), use_text());
    let links = move || {
        let (guess, player) = (summaries.guess(), summaries.player());
        let all = [
            (player.map(|player| player.has_squad), Route::Squad, t.common.squad, Glyph::SQUAD),
            (
                guess.map(|guess| guess.has_played),
                Route::Statistics,
                t.statistics_short,
                Glyph::CHART,
            ),
            (
                guess.map(|guess| guess.has_played_daily),
                Route::Archive(None),
                t.common.past_puzzles,
                Glyph::CALENDAR,
            ),
        ];
        let used =
            all.into_iter().filter(|(is_used, ..)| is_used.is_some_and(|is_used| is_used(saves)));
        used.map(|(_, to, label, glyph)| view! { <Link to label glyph /> })
            .collect_view()
            .into_any()
    };
    // An iPhone's installed app gets its links only by pasting, so there the field is not folded away.
    let is_installed = page::is_installed_on_ios();
    view! {
        <nav class="shortcuts">{links}</nav>
        {is_installed.then(|| view! { <PasteLink /> })}
        <footer>
            <details class="panel fold" on:toggle=|_| page::reveal("footer")>
                <summary>{t.for_grown_ups}</summary>
                <div class="stack">
                    <Link to=Route::Import label=t.cards_for_a_team glyph=Glyph::PRINT />
                    <Link to=Route::Host(None) label=t.secret_for_a_class glyph=Glyph::QR_CODE />
                    {(!is_installed).then(|| view! { <PasteLink /> })}
                </div>
            </details>
            <Link to=Route::Settings label=t.common.settings glyph=Glyph::SETTINGS class="button icon-only" />
        </footer>
    }
}

/// The title, and what makes the screen the player's own.
#[component]
fn Brand(summaries: Summaries) -> impl IntoView {
    let (saves, t) = (use_saves(), use_text());
    let greeting = move || {
        summaries
            .guess()
            .and_then(|guess| (guess.greeting)(saves))
            .unwrap_or_else(|| t.tagline.to_owned())
    };
    let has_cards = move || summaries.player().is_some_and(|player| (player.has_cards)(saves));
    view! {
        <header class="brand" class:with-card=has_cards>
            <h1 tabindex="-1">{APP_NAME}</h1>
            <p prop:textContent=greeting></p>
            {move || summaries.guess().map(|guess| (guess.who_is_playing)())}
            <AfterPaint>{move || summaries.player().map(|player| (player.best_card)())}</AfterPaint>
        </header>
    }
}

/// What the doors do not lead to: challenges, a host's games, and whatever was set aside.
#[component]
fn Waiting(summaries: Summaries) -> impl IntoView {
    let (saves, today, t) = (use_saves(), use_today(), use_text());
    let reminders = move || {
        let mut reminders = [
            summaries.guess().map(|guess| (guess.reminders)(saves, today.get())),
            summaries.club().map(|club| (club.reminders)(saves)),
            summaries.player().map(|player| (player.reminders)(saves)),
        ]
        .into_iter()
        .flatten()
        .flatten()
        .collect::<Vec<_>>();
        reminders.sort_unstable_by_key(|reminder| (Reverse(reminder.since), reminder.id));
        reminders
    };
    view! {
        <Show when=move || !reminders().is_empty()>
            <section class="stack">
                <h2>{t.waiting}</h2>
                <For each=reminders key=|each| (each.id, each.label.clone()) let:reminder>
                    <ReminderButton reminder />
                </For>
            </section>
        </Show>
    }
}
