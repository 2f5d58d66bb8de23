//! Deleted players, who can be brought back until the squad screen is left.

use std::time::Duration;

use leptos::prelude::*;

use crate::browser::page;
use crate::save::{Id, Record};
use crate::ui::state::{Saves, use_saves, use_text};
use crate::ui::widgets::{Button, Keyed};

const DOUBLE_TAP: Duration = Duration::from_millis(350);

#[derive(Clone, Copy)]
pub struct Bin {
    saves: Saves,
    /// The records of each deletion, latest last.
    deleted: RwSignal<Vec<Vec<Record>>>,
    is_resting: RwSignal<bool>,
}

impl Bin {
    pub fn new() -> Self {
        let (saves, deleted) = (use_saves(), RwSignal::new(Vec::new()));
        // Photos wait for the screen to close, since an undo needs them.
        on_cleanup(move || {
            if deleted.try_with_untracked(Vec::is_empty) == Some(false) {
                saves.sweep_photos();
            }
        });
        Self { saves, deleted, is_resting: RwSignal::new(false) }
    }

    pub fn delete(self, id: Id) {
        // The next player slides under the finger, and a double tap must not take them too.
        if self.is_resting.get() {
            return;
        }
        self.is_resting.set(true);
        set_timeout(move || _ = self.is_resting.try_set(false), DOUBLE_TAP);
        self.deleted.write().push(self.saves.change(|store| store.delete_player(id)));
        // The pressed button is about to vanish with its row.
        request_animation_frame(|| _ = page::focus(".bin button"));
    }

    fn undo(self) {
        for record in self.deleted.write().pop().unwrap_or_default() {
            self.saves.change(|store| store.put(record));
        }
        request_animation_frame(|| _ = page::focus(".bin button") || page::focus("h1"));
    }
}

#[component]
pub fn BinNotice(bin: Bin) -> impl IntoView {
    let t = use_text();
    let latest = move || match bin.deleted.read().last()?.first()? {
        Record::Player(saved) => Some(saved.player.identity.name().to_owned()),
        _ => None,
    };
    view! {
        <div role="status">
            <Keyed value=latest let:name>
                {name.map(|name| view! {
                    <div class="notice bin">
                        <p>{t.deleted} " " <bdi>{name}</bdi></p>
                        <Button label=t.undo on:click=move |_| bin.undo() />
                    </div>
                })}
            </Keyed>
        </div>
    }
}
