//! The settings screen, and whatever takes every kind of record: the backup and the upkeep of storage.

mod file;
pub mod format;
mod jobs;
mod screens;
pub mod text;

use leptos::ev;
use leptos::prelude::*;
use leptos_use_event_listener::use_event_listener;

use self::screens::SettingsScreen;
use crate::browser::{clock, page};
use crate::context::{DAMAGE_SEEN, LANGUAGE, Saves, THEME, use_saves};
use crate::features::{club, guess, player, shot, squad};
use crate::storage::{Contents, Kind, Store};

pub fn settings_screen() -> AnyView {
    view! { <SettingsScreen /> }.into_any()
}

/// Everything that the app stores, in the order of an import.
pub fn all_kinds() -> Vec<Kind> {
    let own = [Kind::setting(LANGUAGE), Kind::setting(THEME), Kind::setting(DAMAGE_SEEN)];
    [
        &own,
        guess::face::KINDS,
        player::face::KINDS,
        squad::face::KINDS,
        shot::face::KINDS,
        club::face::KINDS,
    ]
    .concat()
}

/// Looks after storage now, and whenever the tab comes back to the front.
pub fn start_upkeep() {
    let saves = use_saves();
    // An older app's games must be merged in before one of them is played again.
    if saves.read(Store::has_later_slots) {
        tidy_up(saves);
    } else {
        page::after_paint(move || tidy_up(saves));
    }
    _ = use_event_listener(document(), ev::visibilitychange, move |_| {
        if !document().hidden() {
            tidy_up(saves);
        }
    });
}

/// Counts what cannot be read, and empties the bin of what is thirty days old, photos included.
fn tidy_up(saves: Saves) {
    let kinds = all_kinds();
    let contents = saves.read(|store| Contents::read(store, &kinds));
    saves.report_damage(contents.damage());
    saves.change(|store| contents.tidy(store, &kinds, clock::now()));
    player::face::sweep_photos(saves);
}
