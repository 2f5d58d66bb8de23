//! A coach's commands, which change many players at once.

use std::collections::{BTreeMap, HashMap, HashSet};

use super::records::{LastImport, Meaning, ONE_TOTAL, PENDING, Pending, RememberedName};
use super::roster::{Entry, Fate, Lesson};
use crate::features::player::commands::{
    bin_version, delete_player, free_player_id, restore_player, restyle, update_player,
};
use crate::features::player::records::{Look, PlayerQueries, SavedPlayer, days_left};
use crate::rules::player::{STAT_BOUNDS, Stat, Stats};
use crate::storage::{Id, Now, Record, Records, Store, ids_named};

/// Applies a preview. The new players' ids follow on from `id`.
pub fn import_roster(store: &Store, entries: Vec<Entry>, id: Id, now: Now) {
    let mut import = LastImport {
        id,
        done: now.seconds,
        written: Vec::new(),
        replaced: Vec::new(),
        restored: Vec::new(),
    };
    let mut next_id = id;
    for Entry { fate, about, lesson, .. } in entries {
        if let Fate::Restored { saved, .. } = &fate {
            restore_player(store, saved.id);
            import.restored.push(saved.id);
        }
        let written = match fate {
            Fate::New { player, look, .. } => {
                next_id = free_player_id(store, next_id.derived(0));
                store.put(&SavedPlayer::new(next_id, player, look, now.seconds));
                Some(next_id)
            }
            Fate::Updated { saved, player, look } | Fate::Restored { saved, player, look } => {
                import.replaced.extend(store.player(saved.id));
                update_player(store, saved.id, player, look, now);
                Some(saved.id)
            }
            Fate::Unchanged(_) | Fate::LeftOut => None,
            Fate::Faulty(_) | Fate::NotAPlayer(_) => continue,
        };
        if let Some(saved) = written.and_then(|id| store.player(id)) {
            import.written.push((saved.id, saved.fingerprint()));
        }
        if let Some((checksum, lesson)) = lesson {
            remember(store, checksum, lesson, written.or(about), id);
        }
    }
    if !import.written.is_empty() {
        forget_last_import(store);
        store.put(&import);
    }
}

fn remember(store: &Store, checksum: u32, lesson: Lesson, card: Option<Id>, import: Id) {
    let meaning = match lesson {
        Lesson::MeansThisCard => card.map(Meaning::Card),
        Lesson::LeftOut { was_faulty: false } => Some(Meaning::LeftOut),
        Lesson::LeftOut { was_faulty: true } => Some(Meaning::LeftOutIfFaulty),
        Lesson::Forget => None,
    };
    match meaning {
        Some(meaning) => store.put(&RememberedName { checksum, meaning, import }),
        None => store.remove::<RememberedName>(checksum),
    }
}

/// The total that new players were last all given. Version 2 did not note it, and shows it only in
/// its cards.
pub fn usual_total(records: &impl Records) -> Option<u16> {
    let in_the_cards = || {
        let mut counts = BTreeMap::<u16, usize>::new();
        for draw in records.players().iter().map(|saved| saved.player.build().draw()) {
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

/// An import can no longer be undone after thirty days.
pub fn remove_expired(store: &Store, now: Now) {
    for import in
        store.table::<LastImport>().iter().filter(|import| days_left(import.done, now) == 0)
    {
        store.remove::<LastImport>(import.id);
    }
}

pub fn forget_last_import(store: &Store) {
    for id in store.keys::<LastImport>() {
        store.remove::<LastImport>(id);
    }
}

/// How many of the last import's players hold work that undoing it would take out of the squad.
pub fn changed_since_import(store: &Store) -> usize {
    last_import(store).map_or(0, |import| players_with_work(store, &import).len())
}

/// Those who have been changed since, and the new ones whom another record names, as a match does.
fn players_with_work(store: &Store, import: &LastImport) -> HashSet<Id> {
    let mut in_use = ids_named(store, &[SavedPlayer::KIND, LastImport::KIND, RememberedName::KIND]);
    for updated in &import.replaced {
        in_use.remove(&updated.id);
    }
    let has_work = |&(id, version): &(Id, u32)| {
        let saved = store.player(id)?;
        let has_changed = saved.fingerprint() != version || store.draft(id).is_some();
        (has_changed || in_use.contains(&id)).then_some(id)
    };
    import.written.iter().filter_map(has_work).collect()
}

/// Whatever holds work that was done since goes to the bin.
pub fn undo_import(store: &Store, now: Now) {
    let Some(import) = last_import(store) else { return };
    let with_work = players_with_work(store, &import);
    let mut replaced: HashMap<Id, SavedPlayer> =
        import.replaced.into_iter().map(|saved| (saved.id, saved)).collect();
    forget_last_import(store);
    for (id, version) in import.written {
        match replaced.remove(&id) {
            Some(before) => {
                if let Some(later) = store.player(id).filter(|saved| saved.fingerprint() != version)
                {
                    bin_version(store, &later, now);
                }
                update_player(store, id, before.player, before.look, now);
            }
            None if with_work.contains(&id) => delete_player(store, id, now),
            None => store.remove::<SavedPlayer>(id),
        }
    }
    for id in import.restored {
        delete_player(store, id, now);
    }
    for name in store.table::<RememberedName>().iter().filter(|name| name.import == import.id) {
        store.remove::<RememberedName>(name.checksum);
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
    let count = saved.player.stats().values()[stat].checked_add_signed(pending.of(id)[stat] + step);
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
        if let Ok(stats) = Stats::new(pending.added_to(id, player.stats())) {
            update_player(store, id, player.with_stats(stats), look, now);
        }
    }
}
