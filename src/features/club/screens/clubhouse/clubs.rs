//! Founding, renaming, deleting and restoring a club, and switching to another club.

use leptos::prelude::*;

use super::badge::{BadgeFields, TypedBadge};
use crate::browser::clock;
use crate::browser::locale::Collator;
use crate::context::{Saves, use_dialog, use_router, use_saves};
use crate::features::club::commands::{add_club, change_club, delete_club, restore_club};
use crate::features::club::records::{CURRENT_CLUB, SavedClub};
use crate::features::club::text::{ClubText, use_text};
use crate::features::player::records::{BIN_DAYS, days_left};
use crate::route::Route;
use crate::rules::club::Badge;
use crate::rules::sort::{sort_by, sort_by_key};
use crate::storage::{Id, Records};
use crate::widgets::text::isolated;
use crate::widgets::{Button, Fold, Form, Glyph, Link, Screen, Submit};

const JUST_DELETED_SECONDS: u32 = 600;

#[component]
pub fn Founding() -> impl IntoView {
    let saves = use_saves();
    let t = use_text();
    let typed = TypedBadge::suggested(saves, "");
    view! {
        <Screen title=t.title>
            <OtherClubs shown=None is_on_top=true />
            <OtherClubs shown=None is_on_top=false />
            <Form on_submit=move || typed.found_club(saves)>
                <BadgeFields typed />
                <p class="muted">{t.intro}</p>
                <Submit label=t.found />
            </Form>
        </Screen>
    }
}

#[component]
pub fn NewClub() -> impl IntoView {
    let saves = use_saves();
    let router = use_router();
    let t = use_text();
    let typed = TypedBadge::blank();
    let found = move || {
        let badge = typed.checked()?;
        let id = saves.new_id();
        saves.change(|store| add_club(store, id, badge, clock::now()));
        router.replace(Route::Club);
        Ok(())
    };
    view! {
        <Screen title=t.new_club back=Route::Club>
            <Form on_submit=found>
                <BadgeFields typed />
                <p class="muted">{t.new_club_intro}</p>
                <Submit label=t.found />
            </Form>
        </Screen>
    }
}

#[component]
pub fn ClubSettings(id: Id, badge: Badge) -> impl IntoView {
    let saves = use_saves();
    let dialog = use_dialog();
    let t = use_text();
    let typed = TypedBadge::of(&badge);
    let save = move || {
        let badge = typed.checked()?;
        saves.change(|store| change_club(store, clock::now(), |club| club.badge = badge));
        Ok(())
    };
    let delete = move |_| {
        let question = (t.delete_club_question)(&isolated(&badge.name), BIN_DAYS);
        dialog.confirm(&question, t.common.delete, move || {
            saves.change(|store| delete_club(store, id, clock::now()));
        });
    };
    view! {
        <Fold title=t.name_and_colours>
            <Form on_submit=save class="stack">
                <BadgeFields typed />
                <button type="submit" class="button">{t.save}</button>
                <Button label=t.delete_club glyph=Glyph::DELETE class="button quiet" on:click=delete />
            </Form>
        </Fold>
        <OtherClubs shown=Some(id) is_on_top=false />
        <Link to=Route::NewClub label=t.new_club glyph=Glyph::PLUS class="button quiet" />
    }
}

/// Each other club's id, label and whether it is deleted. Sorted by name, deleted clubs last.
fn others(
    saves: Saves,
    shown: Option<Id>,
    is_on_top: bool,
    t: &ClubText,
) -> Vec<(Id, String, bool)> {
    let mut clubs = saves.table::<SavedClub>().to_vec();
    let is_recent = |removed| clock::now().seconds.saturating_sub(removed) < JUST_DELETED_SECONDS;
    clubs.retain(|club| club.removed.is_none_or(is_recent) == is_on_top);
    let collator = Collator::new(t.common.language);
    sort_by(&mut clubs, |one, other| {
        collator.compare(one.badge.name.as_str(), other.badge.name.as_str())
    });
    sort_by_key(&mut clubs, |club| club.removed.is_some());
    let row = |club: SavedClub| {
        let name = isolated(&club.badge.name);
        match club.removed.map(|removed| days_left(removed, clock::now())) {
            None => (Some(club.id) != shown).then(|| (club.id, (t.switch_to)(&name), false)),
            Some(0) => None,
            Some(days) => Some((club.id, (t.restore_club)(&name, days as usize), true)),
        }
    };
    clubs.into_iter().filter_map(row).collect()
}

/// Buttons for the other clubs. Active and just-deleted clubs go on top, older deletions below.
#[component]
pub fn OtherClubs(shown: Option<Id>, is_on_top: bool) -> impl IntoView {
    let saves = use_saves();
    let t = use_text();
    let button = move |(id, label, is_deleted): (Id, String, bool)| {
        let open = move |_| {
            if is_deleted {
                saves.change(|store| restore_club(store, id));
            } else {
                saves.set(CURRENT_CLUB, Some(id));
            }
        };
        view! { <Button label glyph=if is_deleted { Glyph::UNDO } else { Glyph::SHIRT } on:click=open /> }
    };
    view! { <For each=move || others(saves, shown, is_on_top, t) key=Clone::clone children=button /> }
}
