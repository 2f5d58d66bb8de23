//! The photos that a player had before. Each can be brought back for thirty days.

use serde::{Deserialize, Serialize};
use serde_json::Value;

use super::days_left;
use crate::storage::{Id, Now, Record, RecordError, Records, Store, deserialize, parse};

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct PreviousPhotos {
    pub player: Id,
    /// The first to come back.
    pub last: RemovedPhoto,
    /// The others, of which the last is next.
    pub earlier: Vec<RemovedPhoto>,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct RemovedPhoto {
    pub photo: Id,
    /// In seconds.
    pub removed: u32,
}

impl PreviousPhotos {
    /// Changes a player's list, whose last photo is the first to come back.
    pub fn change(store: &Store, player: Id, change: impl FnOnce(&mut Vec<RemovedPhoto>)) {
        let stored = store.get::<Self>(player);
        let mut photos = stored
            .map(|Self { last, earlier, .. }| [earlier, vec![last]].concat())
            .unwrap_or_default();
        change(&mut photos);
        match photos.pop() {
            Some(last) => store.put(&Self { player, last, earlier: photos }),
            None => store.remove::<Self>(player),
        }
    }
}

#[derive(Deserialize, Serialize)]
pub struct PreviousPhotosJson {
    removed: u32,
    photo: String,
    #[serde(default, skip_serializing_if = "Vec::is_empty")]
    earlier: Vec<(u32, String)>,
}

impl Record for PreviousPhotos {
    const KIND: &'static str = "previous-photo";
    type Key = Id;
    type Json = PreviousPhotosJson;

    fn key(&self) -> Id {
        self.player
    }

    fn version(&self) -> u32 {
        if self.earlier.is_empty() { 2 } else { 3 }
    }

    fn read(player: Id, json: &Value) -> Result<Self, RecordError> {
        let fields: PreviousPhotosJson = deserialize(json)?;
        let check = |(removed, photo): (u32, String)| {
            Ok(RemovedPhoto { photo: parse(&photo, "photo")?, removed })
        };
        let earlier = fields.earlier.into_iter().map(check).collect::<Result<_, RecordError>>()?;
        Ok(Self { player, last: check((fields.removed, fields.photo))?, earlier })
    }

    fn write(&self) -> Self::Json {
        let earlier =
            self.earlier.iter().map(|each| (each.removed, each.photo.to_string())).collect();
        PreviousPhotosJson {
            removed: self.last.removed,
            photo: self.last.photo.to_string(),
            earlier,
        }
    }

    fn is_exported(&self) -> bool {
        false
    }

    fn expire(&self, store: &Store, now: Now) {
        Self::change(store, self.player, |photos| {
            photos.retain(|each| days_left(each.removed, now) > 0);
        });
    }
}
