//! Saved players.

use super::Store;
use crate::rules::player::Player;
use crate::save::{Id, Key, Kind, Look, Now, PreviousPhoto, Record, SavedDraft, SavedPlayer};

impl Store {
    pub fn player(&self, id: Id) -> Option<SavedPlayer> {
        self.get(Key::Player(id)).and_then(Record::try_as_player)
    }

    pub fn players(&self) -> Vec<SavedPlayer> {
        self.all(Kind::Player).filter_map(Record::try_as_player).collect()
    }

    /// Changes the look of a player, and of any draft of changes to them.
    pub fn restyle(&self, id: Id, now: Now, change: impl FnOnce(&mut Look)) {
        let Some(saved) = self.player(id) else { return };
        let (player, mut look) = (saved.player.clone(), saved.look.clone());
        change(&mut look);
        self.put(Record::Player(saved.edited(player, look.clone(), now.seconds)));
        if let Some(draft) = self.draft(id) {
            self.put_draft(SavedDraft { look, ..draft });
        }
    }

    /// Replaces a player from outside the creator. Their photo and unsaved changes stay.
    pub fn update_player(&self, id: Id, player: Player, look: Look, now: Now) {
        let Some(saved) = self.player(id) else { return };
        let (before, look) = (saved.player.clone(), Look { photo: saved.look.photo, ..look });
        self.put(Record::Player(saved.edited(player.clone(), look.clone(), now.seconds)));
        if player != before {
            self.remove(Key::Undo(id));
        }
        if let Some(mut open) = self.draft(id) {
            open.draft.rebase(&before, &player);
            self.put_draft(SavedDraft { look, ..open });
        }
    }

    /// Gives a player another photo, or none. The one they had stays as their previous photo.
    pub fn replace_photo(&self, id: Id, photo: Option<Id>, now: Now) {
        let Some(saved) = self.player(id).filter(|saved| saved.look.photo != photo) else { return };
        if let Some(had) = saved.look.photo {
            self.put(Record::PreviousPhoto(PreviousPhoto {
                player: id,
                photo: had,
                removed: now.seconds,
            }));
        } else if self.previous_photo(id) == photo {
            self.remove(Key::PreviousPhoto(id));
        }
        self.restyle(id, now, |look| look.photo = photo);
    }

    /// Takes back a photo that was just picked: the player gets the photo and the `previous` one
    /// that they `had`.
    pub fn cancel_photo(&self, id: Id, had: Option<Id>, previous: Option<Id>, now: Now) {
        self.restyle(id, now, |look| look.photo = had);
        match previous {
            Some(photo) => self.put(Record::PreviousPhoto(PreviousPhoto {
                player: id,
                photo,
                removed: now.seconds,
            })),
            None => _ = self.remove(Key::PreviousPhoto(id)),
        }
    }

    pub fn previous_photo(&self, id: Id) -> Option<Id> {
        Some(self.get(Key::PreviousPhoto(id))?.try_as_previous_photo()?.photo)
    }
}
