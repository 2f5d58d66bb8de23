//! What this tab remembers of the guessing game, and never stores.

use leptos::prelude::*;

use crate::browser::locale;
use crate::context::use_feature_context;
use crate::rules::name::Name;
use crate::storage::Id;

/// The feature's context.
#[derive(Clone, Copy, Default)]
pub struct GuessTab {
    /// What is in the name field. It names nobody until a game is started with it.
    pub typed_name: RwSignal<Option<String>>,
    /// The group game whose lobby is on show although a guest has not finished.
    pub lobby: RwSignal<Option<Id>>,
}

pub fn use_tab() -> GuessTab {
    use_feature_context(GuessTab::default)
}

impl GuessTab {
    /// The typed name, if it is valid and is not the `known` one.
    pub fn other_name(self, known: Option<&Name>) -> Option<Name> {
        let typed = Name::read(&locale::normalize_name(&self.typed_name.get()?)).ok()?;
        known.is_none_or(|known| !known.is_like(&typed)).then_some(typed)
    }
}
