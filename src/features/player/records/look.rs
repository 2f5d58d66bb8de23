//! How a player's card looks. No rule depends on it.

use serde::{Deserialize, Serialize};
use strum::{EnumIter, EnumString, FromRepr, IntoStaticStr};

use crate::rules::colour::Colour;
use crate::rules::name::{Motto, Name};
use crate::rules::player::Draw;
use crate::storage::{Id, RecordError, bad, parse};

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

#[derive(Deserialize, Serialize)]
struct CardJson {
    pattern: String,
    club: Option<String>,
    motto: Option<String>,
    keepsake: bool,
}

impl Look {
    pub fn has_extras(&self) -> bool {
        self.extras != Extras::default()
    }
}

impl CardJson {
    fn check(self) -> Result<Extras, RecordError> {
        Ok(Extras {
            pattern: parse(&self.pattern, "pattern")?,
            club: self.club.map(|club| parse(&club, "club")).transpose()?,
            motto: self.motto.map(|motto| parse(&motto, "motto")).transpose()?,
            keepsake: self.keepsake,
        })
    }
}

/// The fields that a player and a draft have in common, in their released order.
#[derive(Default, Deserialize, Serialize)]
pub(super) struct LookJson {
    shirt: String,
    trim: String,
    #[serde(skip_serializing_if = "Option::is_none")]
    photo: Option<String>,
    /// The total was typed. It is no part of the look, but stands here in the released text.
    #[serde(default, skip_serializing_if = "std::ops::Not::not")]
    pub chosen: bool,
    #[serde(skip_serializing_if = "Option::is_none")]
    card: Option<CardJson>,
}

impl LookJson {
    pub fn new(look: &Look, draw: Draw) -> Self {
        let Extras { pattern, club, motto, keepsake } = &look.extras;
        let card = look.has_extras().then(|| CardJson {
            pattern: pattern.into_str().to_owned(),
            club: club.as_ref().map(Name::to_string),
            motto: motto.as_ref().map(|motto| motto.as_str().to_owned()),
            keepsake: *keepsake,
        });
        Self {
            shirt: look.shirt.to_string(),
            trim: look.trim.to_string(),
            photo: look.photo.map(|photo| photo.to_string()),
            chosen: draw.is_chosen(),
            card,
        }
    }

    pub fn check(self) -> Result<Look, RecordError> {
        Ok(Look {
            shirt: Colour::parse(&self.shirt).ok_or_else(|| bad("shirt"))?,
            trim: Colour::parse(&self.trim).ok_or_else(|| bad("trim"))?,
            photo: self.photo.map(|id| parse(&id, "photo")).transpose()?,
            extras: self.card.map(CardJson::check).transpose()?.unwrap_or_default(),
        })
    }
}
