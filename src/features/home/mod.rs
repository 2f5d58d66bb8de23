//! The home screen, which links to the games and to anything unfinished. It is in the main wasm
//! module, and shows each feature's news once that feature's code has been downloaded.

mod doors;
mod news;
mod paste;
mod text;

pub use self::news::chunks_with_news;

use std::cmp::Reverse;

use leptos::prelude::*;

use self::doors::doors;
use self::news::use_news;
use self::paste::PasteLink;
use self::text::use_text;
use crate::browser::page;
use crate::context::{Navigation, Page};
use crate::route::Route;
use crate::rules::sort::sort_by_key;
use crate::widgets::text::APP_NAME;
use crate::widgets::{Glyph, Icon, Link, News, Reminder, Resume, announce_screen};

pub fn open(navigation: Navigation) -> Option<Page> {
    Some(Page { route: navigation.route, view: |_| view! { <Home /> }.into_any() })
}

#[component]
fn Home() -> impl IntoView {
    let news = use_news();
    let games = move || {
        let news = news();
        vec![brand(&news), doors(&news), waiting(&news), shortcuts(&news)]
    };
    announce_screen(APP_NAME.to_owned(), 0.0);
    // An installed iPhone app can open links only by pasting, so there the field is always shown.
    let is_installed = page::is_installed_on_ios();
    view! {
        <main class="screen home">
            {games}
            {is_installed.then(|| view! { <PasteLink /> })}
            <Footer has_link_field=!is_installed />
        </main>
    }
}

/// Shows the title, the greeting, who is playing and the best card.
fn brand(news: &News) -> AnyView {
    let greeting = news.greeting.clone().unwrap_or_else(|| use_text().tagline.to_owned());
    view! {
        <header class=if news.best_card.is_some() { "brand with-card" } else { "brand" }>
            <h1 tabindex="-1">{APP_NAME}</h1>
            <p prop:textContent=greeting></p>
            {news.who_is_playing.map(|view| view())}
            {news.best_card.map(|view| view())}
        </header>
    }
    .into_any()
}

/// Lists the reminders: challenges, hosted games and unfinished work that no door leads to.
fn waiting(news: &News) -> AnyView {
    if news.reminders.is_empty() {
        return ().into_any();
    }
    let mut reminders = news.reminders.clone();
    sort_by_key(&mut reminders, |reminder| (Reverse(reminder.since), reminder.id));
    let buttons: Vec<AnyView> = reminders.into_iter().map(reminder_button).collect();
    view! { <section class="stack"><h2>{use_text().waiting}</h2> {buttons}</section> }.into_any()
}

fn reminder_button(Reminder { label, glyph, id, way_back, .. }: Reminder) -> AnyView {
    match way_back {
        Resume::Address(to) => view! { <Link to label glyph /> }.into_any(),
        Resume::Command(resume) => view! {
            <button type="button" class="button" on:click=move |_| resume(id)>
                <Icon glyph />
                <span prop:textContent=label></span>
            </button>
        }
        .into_any(),
    }
}

fn shortcuts(news: &News) -> AnyView {
    let t = use_text();
    let all = [
        (Route::Squad, t.common.squad, Glyph::SQUAD),
        (Route::Statistics, t.statistics_short, Glyph::CHART),
        (Route::Archive(None), t.common.past_puzzles, Glyph::CALENDAR),
    ];
    let used = all.into_iter().filter(|(to, ..)| news.shortcuts.contains(to));
    let links: Vec<AnyView> =
        used.map(|(to, label, glyph)| view! { <Link to label glyph /> }.into_any()).collect();
    view! { <nav class="shortcuts">{links}</nav> }.into_any()
}

#[component]
fn Footer(has_link_field: bool) -> impl IntoView {
    let t = use_text();
    view! {
        <footer>
            <details class="panel fold" on:toggle=|_| page::reveal("footer")>
                <summary>{t.for_grown_ups}</summary>
                <div class="stack">
                    <Link to=Route::Import label=t.cards_for_a_team glyph=Glyph::PRINT />
                    <Link to=Route::Host(None) label=t.secret_for_a_class glyph=Glyph::QR_CODE />
                    <Link to=Route::CheckSheet label=t.check_creator glyph=Glyph::CHECK />
                    <Link to=Route::CheckGuessing label=t.check_guessing glyph=Glyph::CHECK />
                    {has_link_field.then(|| view! { <PasteLink /> })}
                </div>
            </details>
            <Link to=Route::Settings label=t.common.settings glyph=Glyph::SETTINGS class="button icon-only" />
        </footer>
    }
}
