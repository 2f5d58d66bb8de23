//! The choice of two players to compare. Picking the second opens the comparison.

use leptos::prelude::*;

use crate::context::{Router, use_router, use_saves};
use crate::features::player::records::{PlayerQueries, SavedPlayer};
use crate::features::squad::text::use_text;
use crate::route::Route;
use crate::storage::{Id, Records};
use crate::widgets::Button;

#[derive(Clone, Copy)]
pub struct Picker {
    router: Router,
    picked: RwSignal<Option<Id>>,
    /// The picked player, as long as they are in the squad.
    first: Memo<Option<Id>>,
}

impl Picker {
    pub fn new() -> Self {
        let saves = use_saves();
        let picked = RwSignal::new(None);
        let first = Memo::new(move |_| picked.get().filter(|id| saves.has::<SavedPlayer>(*id)));
        Self { router: use_router(), picked, first }
    }

    pub fn is_first(self, id: Id) -> bool {
        self.first.get() == Some(id)
    }

    /// Where a tap on a player's card leads.
    pub fn destination(self, id: Id) -> Route {
        match self.first.get() {
            Some(first) if first != id => Route::Compare(first, id),
            _ => Route::Sheet(id),
        }
    }

    pub fn toggle(self, id: Id) {
        match self.first.get() {
            Some(first) if first == id => self.picked.set(None),
            Some(first) => self.router.go(Route::Compare(first, id)),
            None => self.picked.set(Some(id)),
        }
    }
}

#[component]
pub fn PickerNotice(picker: Picker) -> impl IntoView {
    let saves = use_saves();
    let t = use_text();
    let name = move || Some(saves.player(picker.first.get()?)?.player.identity().name().to_owned());
    view! {
        <div role="status">
            <Show when=move || picker.first.get().is_some()>
                <div class="notice">
                    <p>{t.pick_second} " " <bdi prop:textContent=move || name().unwrap_or_default()></bdi></p>
                    <Button label=t.common.cancel on:click=move |_| picker.picked.set(None) />
                </div>
            </Show>
        </div>
    }
}
