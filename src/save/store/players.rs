//! Saved players.

use super::Store;
use crate::save::{Id, Key, Kind, Look, Now, Record, SavedDraft, SavedPlayer};

impl Store {
    pub fn player(&self, id: Id) -> Option<SavedPlayer> {
        self.get(Key::Player(id)).and_then(as_player)
    }

    pub fn players(&self) -> Vec<SavedPlayer> {
        self.all(Kind::Player).filter_map(as_player).collect()
    }

    /// Changes the look of a player, and of any draft of changes to them.
    pub fn restyle(&self, id: Id, now: Now, change: impl FnOnce(&mut Look)) {
        let Some(saved) = self.player(id) else { return };
        let (player, mut look) = (saved.player.clone(), saved.look);
        change(&mut look);
        self.put(Record::Player(saved.edited(player, look, now.seconds)));
        if let Some(draft) = self.draft(id) {
            self.put_draft(SavedDraft { look, ..draft });
        }
    }

    /// Deletes a player and any changes to it. Putting the records back undoes it.
    pub fn delete_player(&self, id: Id) -> Vec<Record> {
        self.remove(Key::Undo(id));
        [Key::Player(id), Key::Draft(id)].into_iter().filter_map(|key| self.remove(key)).collect()
    }
}

fn as_player(record: Record) -> Option<SavedPlayer> {
    if let Record::Player(player) = record { Some(player) } else { None }
}
