//! What the home screen shows of players.

use leptos::prelude::*;

use super::card::{Card, Subject};
use super::navigation::use_workshop;
use super::records::{CURRENT_DRAFT, DeletedPlayer, PlayerQueries, SavedDraft, SavedPlayer};
use super::text::use_text;
use crate::context::{Saves, use_saves};
use crate::route::Route;
use crate::rules::name::Name;
use crate::rules::player::Field;
use crate::storage::Records;
use crate::widgets::{AfterPaint, DoorNews, Glyph, News, Reminder, Resume};

pub(super) fn gather(saves: Saves) -> News {
    let has_cards = !saves.players().is_empty();
    let draft = saves.setting(CURRENT_DRAFT).and_then(|id| saves.draft(id));
    let under_way = draft.map(|draft| carry_on(saves, &draft));
    let mut news = News {
        doors: vec![DoorNews::of_game(Route::Player(None), under_way, has_cards)],
        reminders: reminders(saves),
        ..News::default()
    };
    if has_cards {
        // Painting a card can wait until the screen is up.
        news.best_card = Some(|| view! { <AfterPaint><BestCard /></AfterPaint> }.into_any());
    }
    if has_cards || !saves.table::<DeletedPlayer>().is_empty() {
        news.shortcuts.push(Route::Squad);
    }
    news
}

fn carry_on(saves: Saves, open: &SavedDraft) -> String {
    let name = Name::read(&open.draft.text(Field::Name));
    let t = use_text();
    let name = name.as_ref().map_or(t.unnamed, Name::as_str);
    if saves.has::<SavedPlayer>(open.id) {
        (t.common.resume)(&(t.changes_to)(name))
    } else {
        (t.common.resume)(name)
    }
}

/// Reminders for all drafts but the current draft. Drafts have no date, so they are listed last.
fn reminders(saves: Saves) -> Vec<Reminder> {
    let reminder = |saved: &SavedDraft| Reminder {
        label: carry_on(saves, saved),
        glyph: Glyph::SHIRT,
        since: 0,
        id: saved.id,
        way_back: Resume::Command(|id| use_workshop().open(Some(id), None)),
    };
    let current = saves.setting(CURRENT_DRAFT);
    saves.drafts().iter().filter(|saved| Some(saved.id) != current).map(reminder).collect()
}

#[component]
fn BestCard() -> impl IntoView {
    let saves = use_saves();
    let best = Memo::new(move |_| {
        saves.players().iter().max_by_key(|saved| (saves.merit_of(saved), saved.id)).cloned()
    });
    let subject = Signal::derive(move || Some(Subject::of(best.read().as_ref()?, &saves)));
    let href = move || best.read().as_ref().map(|saved| Route::Sheet(saved.id).href());
    view! {
        <Show when=move || best.read().is_some()>
            <a class="best-card" href=href><Card subject /></a>
        </Show>
    }
}
