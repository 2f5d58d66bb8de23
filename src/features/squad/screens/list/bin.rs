//! Deleting players, and bringing them back.

use std::cmp::Reverse;

use leptos::prelude::*;

use crate::browser::{clock, page};
use crate::context::{Saves, use_dialog, use_saves, use_today};
use crate::features::player::commands::{delete_for_good, delete_player, restore_player};
use crate::features::player::records::{BIN_DAYS, DeletedPlayer, PlayerQueries, days_left};
use crate::features::player::sweep_photos;
use crate::features::squad::text::use_text;
use crate::rules::sort::sort_by_key;
use crate::storage::{Id, Records};
use crate::widgets::{Button, Glyph, IconButton};

#[derive(Clone, Copy)]
pub struct Bin {
    saves: Saves,
    /// The deletions that Undo can take back, latest last.
    pub undoable: RwSignal<Vec<Id>>,
}

impl Bin {
    pub fn new(undoable: Vec<Id>) -> Self {
        Self { saves: use_saves(), undoable: RwSignal::new(undoable) }
    }

    pub fn delete(self, id: Id) {
        self.saves.change(|store| delete_player(store, id, clock::now()));
        self.undoable.write().push(id);
        keep_the_focus();
    }

    fn restore(self, id: Id) {
        self.saves.change(|store| restore_player(store, id));
        self.undoable.write().retain(|deleted| *deleted != id);
        keep_the_focus();
    }
}

/// Moves the focus off the pressed button, which is about to disappear, without scrolling.
fn keep_the_focus() {
    request_animation_frame(|| {
        _ = page::focus_in_place(".undo-delete button") || page::focus_in_place("h1");
    });
}

#[component]
pub fn UndoDelete(bin: Bin) -> impl IntoView {
    let t = use_text();
    let latest = move || {
        let mut latest_first = bin.undoable.get().into_iter().rev();
        let player = latest_first.find_map(|id| bin.saves.deleted_player(id))?.player;
        Some((player.id, player.player.identity().name().to_owned()))
    };
    let name = move || latest().map(|(_, name)| name).unwrap_or_default();
    let undo = move |_| {
        if let Some((id, _)) = latest() {
            bin.restore(id);
        }
    };
    view! {
        <div role="status">
            <Show when=move || latest().is_some()>
                <div class="notice undo-delete">
                    <p>{t.deleted} " " <bdi prop:textContent=name></bdi></p>
                    <Button label=t.player.undo on:click=undo />
                    <IconButton
                        label=t.common.close
                        glyph=Glyph::CLOSE
                        on:click=move |_| bin.undoable.write().clear()
                    />
                </div>
            </Show>
        </div>
    }
}

#[derive(Clone, PartialEq, Eq, Hash)]
struct BinRow {
    id: Id,
    name: String,
    days_left: u32,
}

/// Everyone deleted in the last thirty days, latest first.
#[component]
pub fn RecentlyDeleted(bin: Bin) -> impl IntoView {
    let saves = use_saves();
    let today = use_today();
    let dialog = use_dialog();
    let t = use_text();
    let entries = Memo::new(move |_| {
        today.get();
        let deleted = saves.table::<DeletedPlayer>();
        let mut latest_first: Vec<_> = deleted.iter().collect();
        sort_by_key(&mut latest_first, |each| (Reverse(each.removed), each.player.id));
        let entries = latest_first.into_iter().map(|each| BinRow {
            id: each.player.id,
            name: each.player.player.identity().name().to_owned(),
            days_left: days_left(each.removed, clock::now()),
        });
        entries.filter(|entry| entry.days_left > 0).collect::<Vec<_>>()
    });
    let row = move |BinRow { id, name, days_left }| {
        let delete = move || {
            saves.change(|store| delete_for_good(store, id));
            sweep_photos(saves);
        };
        view! {
            <li>
                <p><bdi>{name.clone()}</bdi> <small>{(t.days_left)(days_left as usize)}</small></p>
                <Button
                    label=t.restore
                    attr:aria-label=(t.common.labelled)(t.restore, &name)
                    on:click=move |_| bin.restore(id)
                />
                <IconButton
                    label=(t.common.labelled)(t.delete_for_good, &name)
                    glyph=Glyph::DELETE
                    on:click=move |_| dialog.confirm(t.delete_for_good_question, t.common.delete, delete)
                />
            </li>
        }
    };
    view! {
        <details class="panel bin" hidden=move || entries.read().is_empty()>
            <summary prop:textContent=move || (t.bin_title)(entries.read().len())></summary>
            <small>{(t.bin_note)(BIN_DAYS)}</small>
            <ul><For each=move || entries.get() key=BinRow::clone children=row /></ul>
        </details>
    }
}
