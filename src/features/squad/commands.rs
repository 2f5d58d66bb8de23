//! A coach's commands, which change many players at once.

use std::collections::{BTreeMap, HashMap};

use super::records::{LastImport, ONE_TOTAL, PENDING, Pending};
use super::roster::{Entry, Fate};
use crate::features::player::commands::{delete_player, free_player_id, restyle, update_player};
use crate::features::player::records::{Look, PlayerQueries, SavedPlayer};
use crate::rules::player::{STAT_BOUNDS, Stat, Stats};
use crate::storage::{Id, Now, Records, Store};

/// Applies a preview. The new players' ids follow on from `id`.
pub fn import_roster(store: &Store, entries: Vec<Entry>, id: Id, now: Now) {
    let mut import =
        LastImport { id, done: now.seconds, written: Vec::new(), replaced: Vec::new() };
    let mut next_id = id;
    for Entry { fate, .. } in entries {
        let id = match fate {
            Fate::New { player, look, .. } => {
                next_id = free_player_id(store, next_id.derived(0));
                store.put(&SavedPlayer::new(next_id, player, look, now.seconds));
                next_id
            }
            Fate::Updated { saved, player, look } => {
                import.replaced.extend(store.player(saved.id));
                update_player(store, saved.id, player, look, now);
                saved.id
            }
            Fate::Unchanged(_) | Fate::Faulty(_) | Fate::LeftOut | Fate::NotAPlayer(_) => continue,
        };
        import.written.extend(store.player(id).map(|saved| (id, saved.fingerprint())));
    }
    if !import.written.is_empty() {
        forget_last_import(store);
        store.put(&import);
    }
}

/// The total that new players were last all given. Version 2 did not note it, and shows it only in
/// its cards.
pub fn usual_total(records: &impl Records) -> Option<u16> {
    let in_the_cards = || {
        let mut counts = BTreeMap::<u16, usize>::new();
        for draw in records.players().iter().map(|saved| saved.player.build.draw()) {
            *counts.entry(draw.total()).or_default() += usize::from(draw.is_chosen());
        }
        counts
            .into_iter()
            .filter(|(_, count)| *count > 1)
            .max_by_key(|(_, count)| *count)
            .map(|(total, _)| total)
    };
    records.setting(ONE_TOTAL).or_else(in_the_cards)
}

pub fn last_import(records: &impl Records) -> Option<LastImport> {
    records.table().first().cloned()
}

pub fn forget_last_import(store: &Store) {
    for id in store.keys::<LastImport>() {
        store.remove::<LastImport>(id);
    }
}

/// How many of the last import's players have been changed since.
pub fn changed_since_import(store: &Store) -> usize {
    let written = last_import(store).map(|import| import.written).unwrap_or_default();
    written.into_iter().filter(|(id, version)| has_changed(store, *id, *version)).count()
}

fn has_changed(store: &Store, id: Id, version: u32) -> bool {
    store
        .player(id)
        .is_some_and(|saved| saved.fingerprint() != version || store.draft(id).is_some())
}

/// A new player who has been changed since goes to the bin, where that work can be found.
pub fn undo_import(store: &Store, now: Now) {
    let Some(LastImport { written, replaced, .. }) = last_import(store) else { return };
    let mut replaced: HashMap<Id, SavedPlayer> =
        replaced.into_iter().map(|saved| (saved.id, saved)).collect();
    forget_last_import(store);
    for (id, version) in written {
        match replaced.remove(&id) {
            Some(before) => update_player(store, id, before.player, before.look, now),
            None if has_changed(store, id, version) => delete_player(store, id, now),
            None => store.remove::<SavedPlayer>(id),
        }
    }
}

pub fn restyle_all(store: &Store, ids: &[Id], now: Now, change: &dyn Fn(&mut Look)) {
    for id in ids {
        restyle(store, *id, now, change);
    }
}

/// Notes one more or one less of a statistic. The card waits for [`save_pending`].
pub fn add_pending(store: &Store, id: Id, stat: Stat, step: i16) {
    let Some(saved) = store.player(id) else { return };
    let mut pending = store.setting(PENDING);
    let count = saved.player.stats.values()[stat].checked_add_signed(pending.of(id)[stat] + step);
    if count.is_some_and(|count| STAT_BOUNDS.check(count).is_ok()) {
        pending.add(id, stat, step);
        store.set(PENDING, pending);
    }
}

pub fn save_pending(store: &Store, now: Now) {
    let pending = store.setting(PENDING);
    store.set(PENDING, Pending::default());
    for id in pending.players() {
        let Some(SavedPlayer { player, look, .. }) = store.player(id) else { continue };
        if let Ok(stats) = Stats::new(pending.added_to(id, player.stats)) {
            update_player(store, id, player.with_stats(stats), look, now);
        }
    }
}
