//! A half-made player, or unsaved changes to the saved player with the same id.

use enum_map::EnumMap;
use serde::{Deserialize, Serialize, Serializer};
use serde_json::Value;

use super::error::{bad, parse};
use super::look::CardJson;
use super::{Look, RecordError, SavedPlayer};
use crate::rules::player::{Draft, Draw, Field};
use crate::save::Id;

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct SavedDraft {
    pub id: Id,
    pub draft: Draft,
    pub look: Look,
}

impl SavedDraft {
    pub fn blank(id: Id, draw: Draw) -> Self {
        Self { id, draft: Draft::new(draw), look: Look::default() }
    }

    pub fn of(saved: &SavedPlayer) -> Self {
        Self { id: saved.id, draft: Draft::of(&saved.player), look: saved.look.clone() }
    }
}

#[derive(Deserialize, Serialize)]
pub(super) struct DraftJson {
    position: String,
    total: u16,
    luck: u32,
    reached: String,
    simulated: bool,
    /// Each group's budget when it was confirmed, or 0.
    confirmed_for: [u16; 4],
    /// Each touched field stands under its own name.
    #[serde(flatten, skip_deserializing, serialize_with = "touched_fields")]
    typed: Box<EnumMap<Field, Option<String>>>,
    shirt: String,
    trim: String,
    #[serde(skip_serializing_if = "Option::is_none")]
    photo: Option<String>,
    #[serde(default, skip_serializing_if = "std::ops::Not::not")]
    chosen: bool,
    #[serde(skip_serializing_if = "Option::is_none")]
    card: Option<CardJson>,
}

fn touched_fields<S: Serializer>(
    typed: &EnumMap<Field, Option<String>>,
    out: S,
) -> Result<S::Ok, S::Error> {
    out.collect_map(
        typed.iter().filter_map(|(field, text)| Some((field.save_name(), text.as_ref()?))),
    )
}

impl DraftJson {
    pub(super) fn check(self, id: Id, json: &Value) -> Result<SavedDraft, RecordError> {
        let draw = Draw::new(self.total, self.luck).ok_or_else(|| bad("total"))?;
        let mut draft = Draft::new(draw.chosen(self.chosen));
        draft.position = parse(&self.position, "position")?;
        draft.reached = parse(&self.reached, "reached")?;
        draft.confirmed_for =
            EnumMap::from_array(self.confirmed_for.map(|budget| (budget > 0).then_some(budget)));
        for field in Field::all() {
            match &json[field.save_name()] {
                Value::Null => {}
                Value::String(typed) => draft.set(field, typed.clone()),
                _ => return Err(bad(field.save_name())),
            }
        }
        draft.simulated = self.simulated;
        Ok(SavedDraft {
            id,
            draft,
            look: Look::check(&self.shirt, &self.trim, self.photo.as_deref(), self.card)?,
        })
    }
}

impl From<&SavedDraft> for DraftJson {
    fn from(SavedDraft { draft, look, .. }: &SavedDraft) -> Self {
        Self {
            position: draft.position.into_str().to_owned(),
            total: draft.draw.total(),
            luck: draft.draw.seed(),
            reached: draft.reached.into_str().to_owned(),
            simulated: draft.simulated,
            confirmed_for: draft.confirmed_for.into_array().map(|budget| budget.unwrap_or(0)),
            typed: draft.typed.clone(),
            shirt: look.shirt.to_string(),
            trim: look.trim.to_string(),
            photo: look.photo.map(|photo| photo.to_string()),
            chosen: draft.draw.is_chosen(),
            card: look.card_json(),
        }
    }
}
