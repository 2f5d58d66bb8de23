//! The sheet of a player outside the squad: a player from a link, or the exercise's example.

use leptos::prelude::*;

use super::PlayerSheet;
use crate::browser::clock;
use crate::context::{use_dialog, use_router, use_saves};
use crate::features::player::card::Subject;
use crate::features::player::commands::replace_from_link;
use crate::features::player::link::read_player_code;
use crate::features::player::records::{Look, PlayerQueries, SavedPlayer};
use crate::features::player::text::sheet_screen::use_text;
use crate::route::Route;
use crate::rules::player::{Player, Step};
use crate::storage::Id;
use crate::widgets::{Button, DeadEnd, Keyed, Link, Screen};

#[component]
pub fn SharedSheet(code: String) -> impl IntoView {
    let t = use_text();
    match read_player_code(&code) {
        Ok(shared) => view! {
            <Screen title=t.shared_sheet class="wide">
                <PlayerSheet player=shared.player.clone() look=shared.look.clone() edition=shared.edition />
                <div class="actions"><AddToSquad shared /></div>
            </Screen>
        }
        .into_any(),
        Err(error) => {
            view! { <DeadEnd title=t.player.sheet reason=t.common.link_error(error) /> }.into_any()
        }
    }
}

#[component]
pub fn ExampleSheet() -> impl IntoView {
    let t = use_text();
    let back = Route::Player(Some(Step::Identity));
    let sheet = |player| view! { <PlayerSheet player look=Look::default() is_example=true /> };
    view! {
        <Screen title=t.example_player class="wide" back=back.clone()>
            {Player::reference().map(sheet)}
            <div class="actions">
                <Link to=back label=t.common.player_title class="button primary" />
            </div>
        </Screen>
    }
}

/// Whether the squad already has a shared player, or another version of them.
#[derive(Clone, PartialEq)]
enum InSquad {
    No,
    Same(Id),
    OtherVersion { id: Id, name: String },
}

/// Finds a shared player in the squad by their seed, which no edit changes.
fn find_in_squad<'a>(
    squad: impl Iterator<Item = &'a SavedPlayer>,
    Subject { player, look, .. }: &Subject,
) -> InSquad {
    let is_same = |saved: &SavedPlayer| {
        saved.player == *player && Look { photo: None, ..saved.look.clone() } == *look
    };
    let versions =
        squad.filter(|saved| saved.player.build().draw().seed() == player.build().draw().seed());
    let closest = versions.max_by_key(|saved| {
        (
            is_same(saved),
            saved.player.identity().name() == player.identity().name(),
            saved.saved,
            saved.id,
        )
    });
    match closest {
        None => InSquad::No,
        Some(saved) if is_same(saved) => InSquad::Same(saved.id),
        Some(saved) => {
            InSquad::OtherVersion { id: saved.id, name: saved.player.identity().name().to_owned() }
        }
    }
}

#[component]
fn AddToSquad(shared: Subject) -> impl IntoView {
    let saves = use_saves();
    let router = use_router();
    let dialog = use_dialog();
    let t = use_text();
    let shared = StoredValue::new(shared);
    let add = move |other_version: Option<Id>| {
        let id = saves.new_id();
        let Subject { player, look, .. } = shared.get_value();
        saves.change(|store| {
            let twin_of = other_version.and_then(|id| Some(store.player(id)?.original()));
            store.put(&SavedPlayer {
                twin_of,
                ..SavedPlayer::new(id, player, look, clock::now().seconds)
            });
        });
        router.go(Route::Sheet(id));
    };
    let update = move |id| {
        let shared = shared.get_value();
        // Ask first: a link has no date, so it may be older than the card that it replaces.
        dialog.confirm(t.update_question, t.replace_card, move || {
            let Subject { player, look, .. } = shared.clone();
            saves.change(|store| replace_from_link(store, id, player, look, clock::now()));
            router.go(Route::Sheet(id));
        });
    };
    let offer = move |in_squad| {
        match in_squad {
        InSquad::No => {
            view! { <Button label=t.add_to_squad class="button primary" on:click=move |_| add(None) /> }.into_any()
        }
        InSquad::Same(id) => view! {
            <Link to=Route::Sheet(id) label=t.already_in_squad class="button primary" />
        }
        .into_any(),
        InSquad::OtherVersion { id, name } => view! {
            <p class="muted">{t.other_version} " " <bdi prop:textContent=name></bdi></p>
            <div class="row">
                <Button label=t.keep_both on:click=move |_| add(Some(id)) />
                <Button label=t.update_player class="button primary" on:click=move |_| update(id) />
            </div>
        }
        .into_any(),
    }
    };
    let in_squad = move || find_in_squad(saves.players().iter(), &shared.read_value());
    view! { <Keyed value=in_squad children=offer /> }
}
