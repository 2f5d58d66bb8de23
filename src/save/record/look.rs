//! How a player's card looks. No rule depends on it.

use serde::{Deserialize, Serialize};
use strum::{EnumIter, EnumString, FromRepr, IntoStaticStr};

use super::RecordError;
use super::error::{bad, parse};
use crate::rules::colour::Colour;
use crate::rules::name::{Motto, Name};
use crate::save::Id;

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
pub(super) struct CardJson {
    pattern: String,
    club: Option<String>,
    motto: Option<String>,
    keepsake: bool,
}

impl Look {
    pub fn has_extras(&self) -> bool {
        self.extras != Extras::default()
    }

    pub(super) fn check(
        shirt: &str,
        trim: &str,
        photo: Option<&str>,
        card: Option<CardJson>,
    ) -> Result<Self, RecordError> {
        Ok(Self {
            shirt: Colour::parse(shirt).ok_or_else(|| bad("shirt"))?,
            trim: Colour::parse(trim).ok_or_else(|| bad("trim"))?,
            photo: photo.map(|id| parse(id, "photo")).transpose()?,
            extras: card.map(CardJson::check).transpose()?.unwrap_or_default(),
        })
    }

    pub(super) fn card_json(&self) -> Option<CardJson> {
        let Extras { pattern, club, motto, keepsake } = &self.extras;
        self.has_extras().then(|| CardJson {
            pattern: pattern.into_str().to_owned(),
            club: club.as_ref().map(Name::to_string),
            motto: motto.as_ref().map(|motto| motto.as_str().to_owned()),
            keepsake: *keepsake,
        })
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
