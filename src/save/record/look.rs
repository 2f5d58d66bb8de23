//! How a player's card looks. No rule depends on it.

use super::{Fault, Fields, Writer};
use crate::save::Id;

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct Look {
    /// The picture itself is in IndexedDB. A new picture gets a new id.
    pub photo: Option<Id>,
}

impl Look {
    pub(super) fn read(fields: Fields) -> Result<Self, Fault> {
        Ok(Self { photo: if fields.has("photo") { Some(fields.id("photo")?) } else { None } })
    }

    pub(super) fn write(self, out: &mut Writer) {
        if let Some(photo) = self.photo {
            out.text("photo", &photo.to_string());
        }
    }
}
