//! Deleted players, who can be brought back until the squad screen is left.

use crate::browser::{events, page};
use crate::save::{Id, Record};
use crate::ui::prelude::*;
use crate::ui::widgets::Button;

const DOUBLE_TAP_MS: i32 = 350;

#[derive(Clone, Copy)]
pub struct Bin {
    app: App,
    /// The records of each deletion, latest last.
    deleted: RwSignal<Vec<Vec<Record>>>,
    is_resting: RwSignal<bool>,
}

impl Bin {
    pub fn new(app: App) -> Self {
        Self { app, deleted: RwSignal::new(Vec::new()), is_resting: RwSignal::new(false) }
    }

    pub fn delete(self, id: Id) {
        // The next player slides under the finger, and a double tap must not take them too.
        if self.is_resting.get() {
            return;
        }
        self.is_resting.set(true);
        events::after(DOUBLE_TAP_MS, move || _ = self.is_resting.try_set(false));
        self.deleted.write().push(self.app.save().delete_player(id));
        // The pressed button is about to vanish with its row.
        events::after(0, || _ = page::focus(".bin button"));
    }

    fn undo(self) {
        for record in self.deleted.write().pop().unwrap_or_default() {
            self.app.save().put(&record);
        }
        events::after(0, || _ = page::focus(".bin button") || page::focus("h1"));
    }
}

impl IntoView for Bin {
    fn into_view(self) -> View {
        let (app, t) = (self.app, self.app.text());
        // Photos wait for the screen to close, since an undo needs them.
        let ever_used = move || !self.deleted.read().is_empty();
        let sweep_on_leaving = move || {
            on_cleanup(move || app.sweep_photos());
            View::empty()
        };
        let latest = move || {
            let deleted = self.deleted.read();
            let Record::Player(saved) = deleted.last()?.first()? else { return None };
            Some(view! {
                <div class="notice bin">
                    <p>{t.deleted} " " <bdi>{saved.player.identity.name()}</bdi></p>
                    <Button label=t.undo on_press=move || self.undo() />
                </div>
            })
        };
        view! { <div role="status">{latest} {when(ever_used, sweep_on_leaving)}</div> }
    }
}
