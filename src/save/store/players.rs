//! Players and drafts. A draft is stored only while it holds work that no saved player has.

use super::Store;
use crate::save::{Id, Kind, Look, Now, Record, SavedDraft, SavedPlayer};

impl Store {
    pub fn player(&self, id: Id) -> Option<SavedPlayer> {
        self.get(Kind::Player, &id.to_string()).and_then(as_player)
    }

    pub fn players(&self) -> Vec<SavedPlayer> {
        self.all(Kind::Player).into_iter().filter_map(as_player).collect()
    }

    pub fn draft(&self, id: Id) -> Option<SavedDraft> {
        self.get(Kind::Draft, &id.to_string()).and_then(as_draft)
    }

    pub fn drafts(&self) -> Vec<SavedDraft> {
        self.all(Kind::Draft).into_iter().filter_map(as_draft).collect()
    }

    /// What the creator works on: the draft, or else the saved player reopened.
    pub fn workpiece(&self, id: Id) -> Option<SavedDraft> {
        self.draft(id).or_else(|| Some(SavedDraft::of(&self.player(id)?)))
    }

    pub fn put_draft(&self, draft: SavedDraft) {
        if self.player(draft.id).is_some_and(|saved| SavedDraft::of(&saved) == draft) {
            self.remove_draft(draft.id);
        } else {
            self.put(&Record::Draft(draft));
        }
    }

    pub fn remove_draft(&self, id: Id) {
        self.remove(Kind::Draft, id);
    }

    /// Turns a complete draft into a saved player.
    pub fn finish_draft(&self, id: Id, now: Now) {
        let Some(SavedDraft { draft, look, .. }) = self.draft(id) else { return };
        let Some(player) = draft.player() else { return };
        // First, so that nearly full storage has room for the player.
        self.remove_draft(id);
        self.put(&Record::Player(match self.player(id) {
            Some(saved) => saved.edited(player, look, now.seconds),
            None => SavedPlayer::new(id, player, look, now.seconds),
        }));
    }

    /// Changes the look of a player, and of any draft of changes to them.
    pub fn restyle(&self, id: Id, now: Now, change: &dyn Fn(&mut Look)) {
        let Some(saved) = self.player(id) else { return };
        let (player, mut look) = (saved.player.clone(), saved.look);
        change(&mut look);
        self.put(&Record::Player(saved.edited(player, look, now.seconds)));
        if let Some(draft) = self.draft(id) {
            self.put_draft(SavedDraft { look, ..draft });
        }
    }

    /// Deletes a player and any changes to it. Putting the records back undoes it.
    pub fn delete_player(&self, id: Id) -> Vec<Record> {
        let take = |kind| {
            let record = self.get(kind, &id.to_string());
            self.remove(kind, id);
            record
        };
        [Kind::Player, Kind::Draft].into_iter().filter_map(take).collect()
    }
}

fn as_player(record: Record) -> Option<SavedPlayer> {
    if let Record::Player(player) = record { Some(player) } else { None }
}

fn as_draft(record: Record) -> Option<SavedDraft> {
    if let Record::Draft(draft) = record { Some(draft) } else { None }
}
