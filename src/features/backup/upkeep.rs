//! Storage upkeep, which runs when the app starts and whenever its tab becomes visible again.

use leptos::ev;
use leptos::prelude::*;

use super::all_kinds;
use super::merge::{merge_outdated_changes, merge_records};
use super::protection::use_protection;
use crate::browser::events::listen;
use crate::browser::{clock, page, photos};
use crate::context::{on_erasure, use_saves};
use crate::features::{club, player, shot, squad};
use crate::storage::{Contents, Damage, Now, Store};

pub(super) fn start() {
    let saves = use_saves();
    use_protection();
    on_erasure(Callback::new(|()| photos::clear_memory()));
    Effect::new(move || {
        if saves.has_outdated_changes() {
            saves.change(|store| merge_outdated_changes(store, clock::now()));
        }
    });
    let run = move || {
        let damage = saves.change(|store| tidy(store, clock::now()));
        saves.report_damage(damage);
        player::sweep_photos(saves);
    };
    // Games saved by an older version of the app must be merged before any is resumed.
    if saves.read(Store::has_later_slots) {
        run();
    } else {
        page::after_paint(run);
    }
    listen(document(), ev::visibilitychange, move |_| {
        if !document().hidden() {
            run();
        }
    });
}

/// Removes expired records, such as those deleted thirty days ago, and merges the records that an
/// older version of the app has written. Returns the damage: the records that cannot be read.
pub fn tidy(store: &Store, now: Now) -> Damage {
    let contents = Contents::read(store, &all_kinds());
    player::remove_expired(store, now);
    squad::remove_expired(store, now);
    shot::remove_expired(store);
    club::remove_expired(store, now);
    club::migrate(store);
    for stray in &contents.strays {
        merge_records(store, &stray.record, true, now);
        stray.remove(store);
    }
    contents.damage()
}
