//! Founding and restoring a club, and switching to another club.

use leptos::prelude::*;

use super::badge::{BadgeFields, TypedBadge};
use crate::browser::clock;
use crate::browser::locale::Collator;
use crate::context::{Saves, use_router, use_saves};
use crate::features::club::commands::{add_club, restore_club};
use crate::features::club::records::{CURRENT_CLUB, ClubQueries, SavedClub};
use crate::features::club::text::{ClubText, use_text};
use crate::features::player::records::days_left;
use crate::route::Route;
use crate::rules::sort::sort_by;
use crate::storage::{Id, Records};
use crate::widgets::text::isolated;
use crate::widgets::{Button, Form, Glyph, Screen, Submit};

const JUST_DELETED_SECONDS: u32 = 600;

#[component]
pub fn Founding() -> impl IntoView {
    let saves = use_saves();
    let t = use_text();
    let typed = TypedBadge::suggested(saves, "");
    view! {
        <Screen title=t.title>
            <OtherClubs listed=Listed::Deleted />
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

/// Which of the other clubs a list has.
#[derive(Clone, Copy, PartialEq)]
pub enum Listed {
    Playing,
    JustDeleted,
    Deleted,
}

/// Each listed club's id, label and whether it is deleted. Sorted by name.
fn others(saves: Saves, listed: Listed, t: &ClubText) -> Vec<(Id, String, bool)> {
    let shown = saves.club().map(|club| club.id);
    let mut clubs = saves.table::<SavedClub>().to_vec();
    let is_recent = |removed| clock::now().seconds.saturating_sub(removed) < JUST_DELETED_SECONDS;
    clubs.retain(|club| match listed {
        Listed::Playing => club.removed.is_none(),
        Listed::JustDeleted => club.removed.is_some_and(is_recent),
        Listed::Deleted => club.removed.is_some(),
    });
    let collator = Collator::new(t.common.language);
    sort_by(&mut clubs, |one, other| {
        collator.compare(one.badge.name.as_str(), other.badge.name.as_str())
    });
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

/// Buttons that switch to another club, or bring a deleted club back.
#[component]
pub fn OtherClubs(
    listed: Listed,
    #[prop(optional)] on_switch: Option<Callback<()>>,
) -> impl IntoView {
    let saves = use_saves();
    let t = use_text();
    let button = move |(id, label, is_deleted): (Id, String, bool)| {
        let open = move |_| {
            if is_deleted {
                saves.change(|store| restore_club(store, id));
            } else {
                saves.set(CURRENT_CLUB, Some(id));
            }
            if let Some(on_switch) = on_switch {
                on_switch.run(());
            }
        };
        view! { <Button label glyph=if is_deleted { Glyph::UNDO } else { Glyph::SHIRT } on:click=open /> }
    };
    view! { <For each=move || others(saves, listed, t) key=Clone::clone children=button /> }
}
