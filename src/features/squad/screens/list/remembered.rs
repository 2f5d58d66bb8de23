//! Where the squad's list was left, so that coming back from a player finds the same place.

use leptos::prelude::*;

use crate::context::{use_feature_context, use_router};
use crate::route::Route;
use crate::storage::Id;

#[derive(Clone, Default)]
pub struct SquadView {
    pub search: String,
    /// The squad's ids, sorted. A new player resets the search, which could otherwise hide them.
    pub players: Vec<Id>,
    /// How many rows were built.
    pub rows: usize,
    pub scroll: f64,
    /// The deletions that Undo can take back, latest last.
    pub deleted: Vec<Id>,
}

pub fn use_squad_view() -> StoredValue<SquadView> {
    use_feature_context(SquadView::remembered)
}

impl SquadView {
    /// Creates the stored view. A visit to the home screen resets all but its deletions.
    fn remembered() -> StoredValue<Self> {
        let router = use_router();
        let view = StoredValue::new(Self::default());
        Effect::new(move || {
            if router.current() == Route::Home {
                // Wait a frame: the squad's screen writes this view as it closes, maybe later.
                request_animation_frame(move || {
                    view.update_value(|view| {
                        *view = Self { deleted: view.deleted.clone(), ..Self::default() }
                    });
                });
            }
        });
        view
    }
}
