//! The choice of two players to compare. Picking the second opens the comparison.

use leptos::prelude::*;

use crate::route::Route;
use crate::save::Id;
use crate::ui::state::{Router, screen_memo, use_router, use_saves, use_text};
use crate::ui::widgets::{Button, Keyed};

#[derive(Clone, Copy)]
pub struct Picker {
    router: Router,
    picked: RwSignal<Option<Id>>,
    /// The picked player, as long as they are in the squad.
    first: Memo<Option<Id>>,
}

impl Picker {
    pub fn new() -> Self {
        let (saves, picked) = (use_saves(), RwSignal::new(None));
        let first = screen_memo(move || picked.get().filter(|id| saves.players().contains_key(id)));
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
    let (saves, t) = (use_saves(), use_text());
    let name = move || Some(saves.player(picker.first.get()?)?.player.identity.name().to_owned());
    view! {
        <div role="status">
            <Keyed value=name let:name>
                {name.map(|name| view! {
                    <div class="notice">
                        <p>{t.pick_second} " " <bdi>{name}</bdi></p>
                        <Button label=t.cancel on:click=move |_| picker.picked.set(None) />
                    </div>
                })}
            </Keyed>
        </div>
    }
}
