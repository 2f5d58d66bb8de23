//! What home shows of players.

use leptos::prelude::*;

use super::card::{Card, Subject};
use super::face::PlayerSummary;
use super::navigation::use_workshop;
use super::records::{CURRENT_DRAFT, DeletedPlayer, PlayerQueries, SavedDraft, SavedPlayer};
use super::text::use_text;
use crate::context::{Saves, use_saves};
use crate::route::Route;
use crate::rules::name::Name;
use crate::rules::player::Field;
use crate::storage::Records;
use crate::widgets::{Glyph, Reminder, Resume};

pub(super) static SUMMARY: PlayerSummary = PlayerSummary {
    has_cards: |saves| !saves.players().is_empty(),
    has_squad: |saves| !saves.players().is_empty() || !saves.table::<DeletedPlayer>().is_empty(),
    best_card: || view! { <BestCard /> }.into_any(),
    draft_under_way: |saves| Some(carry_on(saves, &saves.draft(saves.setting(CURRENT_DRAFT)?)?)),
    reminders,
};

fn carry_on(saves: Saves, open: &SavedDraft) -> String {
    let (name, t) = (Name::read(&open.draft.text(Field::Name)), use_text());
    let name = name.as_ref().map_or(t.unnamed, Name::as_str);
    if saves.has::<SavedPlayer>(open.id) {
        (t.common.resume)(&(t.changes_to)(name))
    } else {
        (t.common.resume)(name)
    }
}

/// The drafts that the door does not lead to. They have no date, and so come last.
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
        saves.players().iter().max_by_key(|saved| (saved.shown_rating(), saved.id)).cloned()
    });
    let subject = Signal::derive(move || Some(Subject::of(best.read().as_ref()?, &saves)));
    let href = move || best.read().as_ref().map(|saved| Route::Sheet(saved.id).href());
    view! {
        <Show when=move || best.read().is_some()>
            <a class="best-card" href=href><Card subject /></a>
        </Show>
    }
}
