//! A half-made player, or unsaved changes to the saved player with the same id.

use enum_map::EnumMap;
use serde::{Deserialize, Serialize, Serializer};
use serde_json::{Map, Value};
use serde_with::serde_as;

use super::{Extras, Look, SavedPlayer};
use crate::rules::colour::Colour;
use crate::rules::player::{Draft, Draw, Field, Group, Position, Step};
use crate::storage::{AsList, Id, InvalidField, Record, Setting, is_default};

/// The draft or player at `#/player`.
pub const CURRENT_DRAFT: Setting<Option<Id>> = Setting::optional("creator");

#[derive(Clone, Debug, PartialEq, Eq, Deserialize, Serialize)]
#[serde(try_from = "StoredDraft", into = "StoredDraft")]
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

impl Record for SavedDraft {
    const KIND: &'static str = "draft";
    type Key = Id;

    fn key(&self) -> Id {
        self.id
    }
}

#[serde_as]
#[derive(Deserialize, Serialize)]
struct StoredDraft {
    #[serde(skip_serializing)]
    id: Id,
    position: Position,
    total: u16,
    luck: u32,
    reached: Step,
    simulated: bool,
    /// Each group's budget when it was confirmed, or 0.
    #[serde_as(as = "AsList")]
    confirmed_for: EnumMap<Group, u16>,
    /// The text of each field that was typed in, stored under the field's name.
    #[serde(flatten, serialize_with = "in_field_order")]
    typed: Map<String, Value>,
    shirt: Colour,
    trim: Colour,
    #[serde(skip_serializing_if = "Option::is_none")]
    photo: Option<Id>,
    /// Whether the total was typed.
    #[serde(default, skip_serializing_if = "is_default")]
    chosen: bool,
    #[serde(default, skip_serializing_if = "is_default")]
    card: Extras,
}

fn in_field_order<S: Serializer>(
    typed: &Map<String, Value>,
    serializer: S,
) -> Result<S::Ok, S::Error> {
    let names = Field::all().map(Field::save_name);
    serializer.collect_map(names.filter_map(|name| Some((name, typed.get(name)?.as_str()?))))
}

impl TryFrom<StoredDraft> for SavedDraft {
    type Error = InvalidField;

    fn try_from(stored: StoredDraft) -> Result<Self, InvalidField> {
        let draw = Draw::new(stored.total, stored.luck).ok_or("total")?.chosen(stored.chosen);
        let mut draft = Draft::new(draw);
        draft.position = stored.position;
        draft.reached = stored.reached;
        draft.confirmed_for = stored.confirmed_for.map(|_, budget| (budget > 0).then_some(budget));
        for field in Field::all() {
            match stored.typed.get(field.save_name()) {
                None | Some(Value::Null) => {}
                Some(Value::String(typed)) => draft.set(field, typed.clone()),
                Some(_) => return Err(field.save_name()),
            }
        }
        draft.simulated = stored.simulated;
        let look = Look {
            shirt: stored.shirt,
            trim: stored.trim,
            photo: stored.photo,
            extras: stored.card,
        };
        Ok(Self { id: stored.id, draft, look })
    }
}

impl From<SavedDraft> for StoredDraft {
    fn from(SavedDraft { id, draft, look }: SavedDraft) -> Self {
        let draw = draft.draw;
        let mut typed = Map::new();
        for field in Field::all() {
            if let Some(text) = &draft.typed[field] {
                typed.insert(field.save_name().to_owned(), text.clone().into());
            }
        }
        Self {
            id,
            position: draft.position,
            total: draw.total(),
            luck: draw.seed(),
            reached: draft.reached,
            simulated: draft.simulated,
            confirmed_for: draft.confirmed_for.map(|_, budget| budget.unwrap_or(0)),
            typed,
            shirt: look.shirt,
            trim: look.trim,
            photo: look.photo,
            chosen: draw.is_chosen(),
            card: look.extras,
        }
    }
}
