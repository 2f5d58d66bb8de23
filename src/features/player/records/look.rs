//! How a player's card looks. No rule depends on it.

use strum::{EnumIter, EnumString, FromRepr, IntoStaticStr};

use crate::rules::colour::Colour;
use crate::rules::name::{Motto, Name};
use crate::storage::Id;

/// How the second colour lies on the shirt. Links hold a pattern's place in this list.
#[derive(
    Clone, Copy, Debug, Default, PartialEq, Eq, EnumIter, EnumString, FromRepr, IntoStaticStr,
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
    /// The picture itself is in IndexedDB. A new picture gets a new id.
    pub photo: Option<Id>,
    pub extras: Extras,
}

/// What version 2 adds to a card. A card with none of it is still written as version 1.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct Extras {
    pub pattern: Pattern,
    pub club: Option<Name>,
    pub motto: Option<Motto>,
    /// The card shows no rating and no tier.
    pub keepsake: bool,
}

impl Default for Look {
    fn default() -> Self {
        let (shirt, trim) = (Colour([0xf1, 0xf7, 0xee]), Colour([0xff, 0x6b, 0x3d]));
        Self { shirt, trim, photo: None, extras: Extras::default() }
    }
}

impl Look {
    pub fn has_extras(&self) -> bool {
        self.extras != Extras::default()
    }
}
