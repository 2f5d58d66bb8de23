//! Unfinished games and drafts that the doors do not lead to: set aside, or from another phone.

use crate::browser::clock;
use crate::route::Route;
use crate::rules::name::Name;
use crate::rules::player::Field;
use crate::save::link::Challenge;
use crate::save::{Id, SavedDraft, SavedGame, Setting};
use crate::text::Text;
use crate::ui::prelude::*;
use crate::ui::widgets::{Button, Glyph, Link};

pub fn waiting(app: App) -> Option<View> {
    let games = app.store().games().into_iter().filter_map(|saved| game_entry(app, saved));
    let drafts = app.store().drafts().into_iter().filter_map(|saved| {
        let t = app.text();
        take_in_hand(app, t.fill(t.resume, &[&draft_name(&saved, t)]), Setting::Creator, saved.id)
    });
    let mut entries = games.chain(drafts).peekable();
    entries.peek()?;
    Some(view! {
        <section class="stack">
            <h2>{app.text().waiting}</h2>
            {entries.collect::<View>()}
        </section>
    })
}

fn game_entry(app: App, saved: SavedGame) -> Option<View> {
    let (t, now) = (app.text(), clock::now());
    if saved.game.is_over() || saved.game.guesses().is_empty() {
        return None;
    }
    let label = format!("{} · {}", t.game_title(&saved), attempts_left(&saved, t));
    let to = match (saved.id.daily(), saved.rival) {
        (Some(daily), _) if daily.day() == now.day => return None,
        (Some(daily), _) => Route::Daily(Some(daily.day())),
        (None, Some(sender)) => {
            Route::Challenge(Challenge { id: saved.id, puzzle: saved.game.puzzle(), sender }.code())
        }
        (None, None) => return take_in_hand(app, label, Setting::Game, saved.id),
    };
    Some(view! { <Link to label glyph=Glyph::TARGET /> })
}

/// A button that makes `id` the game or the draft in hand, unless it is already.
fn take_in_hand(app: App, label: String, hand: Setting, id: Id) -> Option<View> {
    let (glyph, route) = match hand {
        Setting::Game => (Glyph::TARGET, Route::Guess),
        _ => (Glyph::SHIRT, Route::Player(None)),
    };
    let resume = move || {
        app.save().point(hand, Some(id));
        app.go(route.clone());
    };
    (app.store().pointer(hand) != Some(id))
        .then(|| view! { <Button label glyph on_press=resume /> })
}

pub fn attempts_left(saved: &SavedGame, t: &Text) -> String {
    t.fill(t.attempts_left, &[&saved.game.attempts_left()])
}

pub fn draft_name(saved: &SavedDraft, t: &Text) -> String {
    let name = Name::read(&saved.draft.text(Field::Name));
    name.as_ref().map_or(t.unnamed, Name::as_str).to_owned()
}
