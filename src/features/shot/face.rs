//! What home and the backup may know of shots.

use leptos::prelude::AnyView;

use super::records::{MUTED, SHOOTOUTS_MERGED, SavedShootout};
use super::text::use_text;
use crate::context::Saves;
use crate::storage::{ImportReport, Kind, Record, Store};

/// What it stores, in the order of an import. It comes after the people.
pub const KINDS: &[Kind] = &[Kind::setting(MUTED), Kind::of::<SavedShootout>()];

pub fn imported(report: &ImportReport) -> Vec<String> {
    report.in_words(&[(SHOOTOUTS_MERGED, use_text().added_shootouts)])
}

pub fn has_played(store: &Store) -> bool {
    store.has_any(&[SavedShootout::KIND])
}

pub struct ShotSummary {
    pub under_way: fn(Saves) -> Option<String>,
}

/// Its line on the settings screen.
pub fn settings() -> AnyView {
    super::sounds::sound_setting()
}
