//! The guessing game's state in this tab, which is never stored.

use leptos::prelude::*;

use crate::context::use_feature_context;
use crate::storage::Id;

#[derive(Clone, Copy, Default)]
pub struct GuessTab {
    /// The hosted game whose lobby is shown even though a guest has not finished.
    pub lobby: RwSignal<Option<Id>>,
    /// The game in which a guess was last made.
    pub played: StoredValue<Option<Id>>,
}

pub fn use_tab() -> GuessTab {
    use_feature_context(GuessTab::default)
}
