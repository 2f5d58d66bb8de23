//! The club's menu: its name and colours, the other clubs, and deleting it.

use leptos::prelude::*;

use super::badge::{BadgeFields, TypedBadge};
use super::careers::Careers;
use super::clubs::{Founding, Listed, OtherClubs};
use crate::browser::clock;
use crate::context::{use_dialog, use_router, use_saves};
use crate::features::club::commands::{change_club, delete_club, restore_figures};
use crate::features::club::records::{ClubQueries, ReplacedFigures};
use crate::features::club::text::use_text;
use crate::features::player::records::{BIN_DAYS, PlayerQueries};
use crate::route::Route;
use crate::rules::club::Badge;
use crate::storage::{Id, Records};
use crate::widgets::text::isolated;
use crate::widgets::{Button, Fold, Form, Glyph, Keyed, Link, Screen};

#[component]
pub fn ClubMenu() -> impl IntoView {
    let saves = use_saves();
    let screen = move |_| match saves.club() {
        Some(club) => view! { <Menu id=club.id badge=club.badge /> }.into_any(),
        None => view! { <Founding /> }.into_any(),
    };
    view! { <Keyed value=move || saves.club().map(|club| club.id) children=screen /> }
}

#[component]
fn Menu(id: Id, badge: Badge) -> impl IntoView {
    let saves = use_saves();
    let router = use_router();
    let dialog = use_dialog();
    let t = use_text();
    let typed = TypedBadge::of(&badge);
    let save = move || {
        let badge = typed.checked()?;
        saves.change(|store| change_club(store, clock::now(), |club| club.badge = badge));
        router.replace(Route::Club);
        Ok(())
    };
    let question = (t.delete_club_question)(&isolated(&badge.name), BIN_DAYS);
    let delete = move |_| {
        dialog.confirm(&question, t.common.delete, move || {
            saves.change(|store| delete_club(store, id, clock::now()));
            router.replace(Route::Club);
        });
    };
    let on_switch = Callback::new(move |()| router.replace(Route::Club));
    view! {
        <Screen title=t.menu subtitle=Some(isolated(&badge.name)) back=Route::Club class="club">
            <OtherClubs listed=Listed::Playing on_switch />
            <Link to=Route::NewClub label=t.new_club glyph=Glyph::PLUS />
            <Fold title=t.name_and_colours>
                <Form on_submit=save class="stack">
                    <BadgeFields typed />
                    <button type="submit" class="button primary">{t.save}</button>
                </Form>
            </Fold>
            <Careers club=id is_new=true />
            <Careers club=id is_new=false />
            <OldFigures />
            <OtherClubs listed=Listed::Deleted on_switch />
            <Button label=t.delete_club glyph=Glyph::DELETE class="button quiet" on:click=delete />
        </Screen>
    }
}

/// A button for each card whose own figures were replaced by a season's, in an earlier version.
#[component]
fn OldFigures() -> impl IntoView {
    let saves = use_saves();
    let dialog = use_dialog();
    let t = use_text();
    let cards = move || {
        let replaced = saves.table::<ReplacedFigures>();
        replaced.iter().filter_map(|replaced| saves.player(replaced.card)).collect::<Vec<_>>()
    };
    let ask = move |id| {
        let restore = move || saves.change(|store| restore_figures(store, id, clock::now()));
        dialog.confirm(t.restore_figures_question, t.restore, restore);
    };
    view! {
        <For each=cards key=|card| card.id let:card>
            <Button
                label=(t.restore_figures)(&isolated(&card.player.identity().to_name()))
                glyph=Glyph::UNDO
                on:click=move |_| ask(card.id)
            />
        </For>
    }
}
