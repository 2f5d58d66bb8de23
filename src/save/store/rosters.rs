//! A coach's commands, which change many players at once.

use std::collections::HashMap;

use super::Store;
use crate::rules::player::{STAT_BOUNDS, Stat, Stats};
use crate::save::roster::{Entry, Fate};
use crate::save::{Id, Key, Kind, LastImport, Look, Now, Pending, Record, SavedPlayer};

impl Store {
    /// Applies a preview. The new players' ids follow on from `id`.
    pub fn import_roster(&self, entries: Vec<Entry>, id: Id, now: Now) {
        let mut import =
            LastImport { id, done: now.seconds, written: Vec::new(), replaced: Vec::new() };
        let mut next_id = id;
        for Entry { fate, .. } in entries {
            let id = match fate {
                Fate::New { player, look, .. } => {
                    next_id = self.free_id(next_id.derived(0));
                    self.put(Record::Player(SavedPlayer::new(next_id, player, look, now.seconds)));
                    next_id
                }
                Fate::Updated { saved, player, look } => {
                    import.replaced.extend(self.player(saved.id));
                    self.update_player(saved.id, player, look, now);
                    saved.id
                }
                Fate::Unchanged(_) | Fate::Faulty(_) | Fate::LeftOut => continue,
            };
            import.written.extend(self.player(id).map(|saved| (id, saved.version())));
        }
        if !import.written.is_empty() {
            self.forget_last_import();
            self.put(Record::LastImport(import));
        }
    }

    pub fn last_import(&self) -> Option<LastImport> {
        self.all(Kind::LastImport).find_map(Record::try_as_last_import)
    }

    pub fn forget_last_import(&self) {
        for key in self.keys().filter(|key| key.kind() == Kind::LastImport) {
            self.remove(key);
        }
    }

    /// How many of the last import's players have been changed since.
    pub fn changed_since_import(&self) -> usize {
        let written = self.last_import().map(|import| import.written).unwrap_or_default();
        written.into_iter().filter(|(id, version)| self.has_changed(*id, *version)).count()
    }

    fn has_changed(&self, id: Id, version: u32) -> bool {
        self.player(id).is_some_and(|saved| saved.version() != version || self.draft(id).is_some())
    }

    /// A new player who has been changed since goes to the bin, where that work can be found.
    pub fn undo_import(&self, now: Now) {
        let Some(LastImport { written, replaced, .. }) = self.last_import() else { return };
        let mut replaced: HashMap<Id, SavedPlayer> =
            replaced.into_iter().map(|saved| (saved.id, saved)).collect();
        self.forget_last_import();
        for (id, version) in written {
            match replaced.remove(&id) {
                Some(before) => self.update_player(id, before.player, before.look, now),
                None if self.has_changed(id, version) => self.delete_player(id, now),
                None => _ = self.remove(Key::Player(id)),
            }
        }
    }

    pub fn restyle_all(&self, ids: &[Id], now: Now, change: &dyn Fn(&mut Look)) {
        for id in ids {
            self.restyle(*id, now, change);
        }
    }

    /// Notes one more or one less of a statistic. The card waits for [`Store::save_pending`].
    pub fn add_pending(&self, id: Id, stat: Stat, step: i16) {
        let Some(saved) = self.player(id) else { return };
        self.change_settings(|settings| {
            let count = saved.player.stats.values()[stat]
                .checked_add_signed(settings.pending.of(id)[stat] + step);
            if count.is_some_and(|count| STAT_BOUNDS.check(count).is_ok()) {
                settings.pending.add(id, stat, step);
            }
        });
    }

    pub fn save_pending(&self, now: Now) {
        let pending = self.settings().pending;
        self.change_settings(|settings| settings.pending = Pending::default());
        for id in pending.players() {
            let Some(SavedPlayer { player, look, .. }) = self.player(id) else { continue };
            if let Ok(stats) = Stats::new(pending.added_to(id, player.stats)) {
                self.update_player(id, player.with_stats(stats), look, now);
            }
        }
    }
}
