//! The way in to both games, and back to whatever was left unfinished.

use crate::route::Route;
use crate::rules::name::Name;
use crate::rules::player::Field;
use crate::save::{Id, SavedDraft, SavedGame, Setting};
use crate::text::{APP_NAME, Text};
use crate::ui::prelude::*;
use crate::ui::widgets::{Button, Glyph, Icon, Link, arrive};

#[component]
pub fn Home() -> View {
    let app = use_app();
    let t = app.text();
    arrive(APP_NAME);
    let guess_pitch = move || match app.store().current_game().filter(|saved| !saved.game.is_over())
    {
        Some(saved) => t.fill(t.resume, &[&attempts_left(&saved, t)]),
        None => t.guess_pitch.to_owned(),
    };
    let player_pitch =
        move || match app.store().pointer(Setting::Creator).and_then(|id| app.store().draft(id)) {
            Some(saved) => t.fill(t.resume, &[&draft_name(&saved, t)]),
            None => t.player_pitch.to_owned(),
        };
    view! {
        <main class="screen home">
            <header class="brand">
                <h1 tabindex="-1">{APP_NAME}</h1>
                <p>{t.tagline}</p>
            </header>
            <div class="doors">
                <Door to=Route::Guess glyph=Glyph::TARGET title=t.guess_title>{guess_pitch}</Door>
                <Door to=Route::Player(None) glyph=Glyph::SHIRT title=t.player_title>{player_pitch}</Door>
            </div>
            <nav class="shortcuts">
                <Link to=Route::Squad label=t.squad glyph=Glyph::SQUAD />
                <Link to=Route::Settings label=t.settings glyph=Glyph::SETTINGS />
            </nav>
            {move || waiting(app)}
        </main>
    }
}

#[component]
fn Door(to: Route, glyph: Glyph, title: &'static str, children: View) -> View {
    view! {
        <a class="door" href=to.href()>
            <Icon glyph />
            <b>{title}</b>
            <span>{children}</span>
        </a>
    }
}

/// Unfinished games and drafts that the doors do not lead to: set aside, or from another phone.
fn waiting(app: App) -> Option<View> {
    let (store, t) = (app.store(), app.text());
    let mut entries = Vec::new();
    let mut offer = |label: String, glyph, pointer: Setting, id: Id, route: Route| {
        if store.pointer(pointer) != Some(id) {
            let resume = move || {
                app.save().point(pointer, Some(id));
                app.go(route.clone());
            };
            entries.push(view! { <Button label glyph on_press=resume /> });
        }
    };
    for saved in store.games().iter().filter(|saved| !saved.game.is_over()) {
        let label = format!("{} · {}", saved.name.as_str(), attempts_left(saved, t));
        offer(label, Glyph::TARGET, Setting::Game, saved.id, Route::Guess);
    }
    for saved in store.drafts() {
        offer(draft_name(&saved, t), Glyph::SHIRT, Setting::Creator, saved.id, Route::Player(None));
    }
    (!entries.is_empty()).then(|| {
        view! {
            <section class="stack">
                <h2>{t.waiting}</h2>
                {View::from_iter(entries)}
            </section>
        }
    })
}

fn attempts_left(saved: &SavedGame, t: &Text) -> String {
    t.fill(t.attempts_left, &[&saved.game.attempts_left()])
}

fn draft_name(saved: &SavedDraft, t: &Text) -> String {
    let name = Name::read(&saved.draft.text(Field::Name));
    name.as_ref().map_or(t.unnamed, Name::as_str).to_owned()
}
