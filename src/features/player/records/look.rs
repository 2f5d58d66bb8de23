//! How a player's card looks. No rule depends on it.

use serde::{Deserialize, Serialize};
use serde_with::{DeserializeFromStr, SerializeDisplay};
use strum::{Display, EnumIter, EnumString, FromRepr, IntoStaticStr};

use crate::rules::colour::Colour;
use crate::rules::face::Face;
use crate::rules::name::{Motto, Name};
use crate::storage::Id;

/// The pattern of the trim colour on the shirt. Links store the index, so never reorder these.
#[derive(
    Clone,
    Copy,
    Debug,
    Default,
    PartialEq,
    Eq,
    EnumIter,
    EnumString,
    FromRepr,
    IntoStaticStr,
    Display,
    DeserializeFromStr,
    SerializeDisplay,
)]
#[strum(serialize_all = "kebab-case", const_into_str)]
pub enum Pattern {
    #[default]
    Plain,
    Stripes,
    Hoops,
    Sash,
    Halves,
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Look {
    pub shirt: Colour,
    pub trim: Colour,
    /// The id of the picture, which is stored in IndexedDB. A new picture gets a new id.
    pub photo: Option<Id>,
    pub extras: Extras,
}

/// What a card has besides its colours and its photo.
#[derive(Clone, Debug, Default, PartialEq, Eq, Deserialize, Serialize)]
pub struct Extras {
    pub pattern: Pattern,
    pub club: Option<Name>,
    pub motto: Option<Motto>,
    /// A keepsake card shows no rating and no tier.
    pub keepsake: bool,
    /// Left out when there is none, so that the checksums of earlier cards stay the same.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub face: Option<Face>,
}

impl Default for Look {
    fn default() -> Self {
        let shirt = Colour([0xf1, 0xf7, 0xee]);
        let trim = Colour([0xff, 0x6b, 0x3d]);
        Self { shirt, trim, photo: None, extras: Extras::default() }
    }
}

impl Look {
    pub fn has_extras(&self) -> bool {
        self.extras != Extras::default()
    }
}
