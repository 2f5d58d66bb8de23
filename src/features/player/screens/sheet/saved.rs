//! The sheet of a player in the squad.

use leptos::prelude::*;

use super::PlayerSheet;
use crate::context::{use_dialog, use_saves};
use crate::features::player::buttons::NewPlayerButton;
use crate::features::player::commands::discard_draft;
use crate::features::player::navigation::use_workshop;
use crate::features::player::records::PlayerQueries;
use crate::features::player::text::sheet_screen::use_text;
use crate::route::Route;
use crate::rules::player::Step;
use crate::storage::Id;
use crate::widgets::{Button, DeadEnd, Keyed, Link, Screen};

#[component]
pub fn SavedSheet(id: Id, back: Route) -> impl IntoView {
    let saves = use_saves();
    let t = use_text();
    let look = Memo::new(move |_| saves.player(id).map(|saved| saved.look).unwrap_or_default());
    let edition = Memo::new(move |_| saves.edition_of(&saves.player(id)?));
    let screen = move |player| match player {
        None => view! { <DeadEnd title=t.player.sheet reason=t.not_on_this_device /> }.into_any(),
        Some(player) => view! {
            <Screen title=t.player.sheet class="wide saved-sheet" back=back.clone()>
                <UnsavedChanges id />
                <PlayerSheet player look edition id />
                <div class="actions">
                    <div class="row">
                        <NewPlayerButton class="button" />
                        <Link
                            to=Route::Club
                            label=t.play_a_match
                            class="button primary"
                        />
                    </div>
                </div>
            </Screen>
        }
        .into_any(),
    };
    view! { <Keyed value=move || saves.player(id).map(|saved| saved.player) children=screen /> }
}

/// Changes that were begun and left, to resume or discard.
#[component]
fn UnsavedChanges(id: Id) -> impl IntoView {
    let saves = use_saves();
    let workshop = use_workshop();
    let dialog = use_dialog();
    let t = use_text();
    let both = move || Some((saves.draft(id)?.draft, saves.player(id)?.player));
    let changes =
        move || both().and_then(|(draft, player)| t.player.unsaved_changes(&draft, &player));
    let resume = move |_| {
        let first =
            both().and_then(|(draft, player)| draft.steps_changed_from(&player).first().copied());
        workshop.open(Some(id), first.or(Some(Step::Identity)));
    };
    let discard = move |_| {
        let drop_them = move || saves.change(|store| discard_draft(store, id));
        dialog.confirm(t.player.discard_changes_question, t.player.discard_changes, drop_them);
    };
    view! {
        <Show when=move || changes().is_some()>
            <div class="notice">
                <p prop:textContent=move || changes().unwrap_or_default()></p>
                <Button label=t.player.discard_changes on:click=discard />
                <Button label=t.player.resume_changes on:click=resume />
            </div>
        </Show>
    }
}
