//! Where the squad's list was left, so that coming back from a player finds the same place.

use leptos::prelude::*;

use crate::context::{use_feature_context, use_router};
use crate::route::Route;
use crate::storage::Id;

#[derive(Clone, Default)]
pub struct SquadView {
    pub search: String,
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
    /// From home, the squad opens at its top with everyone in it.
    fn remembered() -> StoredValue<Self> {
        let (router, view) = (use_router(), StoredValue::new(Self::default()));
        Effect::new(move || {
            if router.visit().route == Route::Home {
                // The squad's screen writes here as it closes, which may be just after this.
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
