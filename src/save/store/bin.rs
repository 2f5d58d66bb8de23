//! Deleting a player, and bringing them back. A photo stays as long as a record names it, so it
//! goes when its player leaves the bin.

use super::Store;
use crate::save::{DeletedPlayer, Id, Key, Kind, Now, Record, SavedDraft, SavedPlayer, days_left};

impl Store {
    pub fn deleted_player(&self, id: Id) -> Option<DeletedPlayer> {
        self.get(Key::Deleted(id))?.try_as_deleted().map(|deleted| *deleted)
    }

    /// Moves a player, and any changes to them, to the bin.
    pub fn delete_player(&self, id: Id, now: Now) {
        let Some(player) = self.player(id) else { return };
        let draft = self.draft(id);
        let deleted = DeletedPlayer { player, draft, removed: now.seconds };
        let holds_more = |earlier: &DeletedPlayer| {
            earlier.player != deleted.player
                || (earlier.draft.is_some() && earlier.draft != deleted.draft)
        };
        // An import may have brought back another version of a player who is still in the bin.
        if let Some(earlier) = self.deleted_player(id).filter(holds_more) {
            self.put(Record::Deleted(Box::new(earlier.with_id(self.free_id(id)))));
        }
        self.replace(
            &[Key::Player(id), Key::Draft(id), Key::Undo(id)],
            Record::Deleted(Box::new(deleted)),
        );
    }

    /// If their id has been taken since, the player comes back beside whoever has it.
    pub fn restore_player(&self, id: Id) {
        let Some(mut deleted) = self.deleted_player(id) else { return };
        if self.open_draft(id).is_some() {
            deleted = deleted.with_id(self.free_id(id));
        }
        self.replace(&[Key::Deleted(id)], Record::Player(deleted.player));
        if let Some(draft) = deleted.draft {
            self.put_draft(draft);
        }
    }

    pub fn delete_for_good(&self, id: Id) {
        self.remove(Key::Deleted(id));
        if self.player(id).is_none() {
            self.remove(Key::PreviousPhoto(id));
        }
    }

    /// Removes what has been in the bin for thirty days, and the way back from an import as old.
    pub fn expire_bin(&self, now: Now) {
        for record in self
            .all(Kind::Deleted)
            .chain(self.all(Kind::PreviousPhoto))
            .chain(self.all(Kind::LastImport))
        {
            match record {
                Record::Deleted(deleted) if days_left(deleted.removed, now) == 0 => {
                    self.delete_for_good(deleted.player.id);
                }
                Record::PreviousPhoto(previous) if days_left(previous.removed, now) == 0 => {
                    self.remove(record.key());
                }
                Record::LastImport(ref import) if days_left(import.done, now) == 0 => {
                    self.remove(record.key());
                }
                _ => {}
            }
        }
    }
}

impl DeletedPlayer {
    fn with_id(self, id: Id) -> Self {
        let draft = self.draft.map(|draft| SavedDraft { id, ..draft });
        Self { player: SavedPlayer { id, ..self.player }, draft, ..self }
    }
}
