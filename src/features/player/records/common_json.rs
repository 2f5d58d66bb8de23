//! The fields that a player and a draft have in common. Each is read apart from its record, since
//! an error inside a flattened field would not name it.

use serde::{Deserialize, Serialize};

use super::{Extras, Look};
use crate::rules::colour::Colour;
use crate::rules::name::Name;
use crate::rules::player::{Draw, Position};
use crate::storage::{RecordError, bad, parse};

#[derive(Deserialize, Serialize)]
struct CardJson {
    pattern: String,
    club: Option<String>,
    motto: Option<String>,
    keepsake: bool,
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

/// In their released order.
#[derive(Default, Deserialize, Serialize)]
pub(super) struct LookJson {
    shirt: String,
    trim: String,
    #[serde(skip_serializing_if = "Option::is_none")]
    photo: Option<String>,
    /// The total was typed. It is no part of the look, but stands here in the released text.
    #[serde(default, skip_serializing_if = "std::ops::Not::not")]
    chosen: bool,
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

#[derive(Default, Deserialize, Serialize)]
pub(super) struct BudgetJson {
    position: String,
    total: u16,
    luck: u32,
}

impl BudgetJson {
    pub fn new(position: Position, draw: Draw) -> Self {
        Self { position: position.into_str().to_owned(), total: draw.total(), luck: draw.seed() }
    }

    pub fn check(self, look: &LookJson) -> Result<(Position, Draw), RecordError> {
        let draw = Draw::new(self.total, self.luck).ok_or_else(|| bad("total"))?;
        Ok((parse(&self.position, "position")?, draw.chosen(look.chosen)))
    }
}
