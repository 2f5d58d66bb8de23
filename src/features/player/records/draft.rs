//! A half-made player, or unsaved changes to the saved player with the same id.

use enum_map::EnumMap;
use serde::{Deserialize, Serialize, Serializer};
use serde_json::Value;

use super::common_json::{BudgetJson, LookJson};
use super::merge::merge_draft;
use super::{Look, SavedPlayer};
use crate::rules::player::{Draft, Draw, Field};
use crate::storage::{Id, Import, Record, RecordError, Setting, Store, bad, deserialize, parse};

/// The draft or player at `#/player`.
pub const CURRENT_DRAFT: Setting<Option<Id>> = Setting::optional("creator");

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
pub struct DraftJson {
    #[serde(flatten, skip_deserializing)]
    budget: BudgetJson,
    reached: String,
    simulated: bool,
    /// Each group's budget when it was confirmed, or 0.
    confirmed_for: [u16; 4],
    /// Each touched field stands under its own name.
    #[serde(flatten, skip_deserializing, serialize_with = "touched_fields")]
    typed: Box<EnumMap<Field, Option<String>>>,

    #[serde(flatten, skip_deserializing)]
    look: LookJson,
}

fn touched_fields<S: Serializer>(
    typed: &EnumMap<Field, Option<String>>,
    out: S,
) -> Result<S::Ok, S::Error> {
    out.collect_map(
        typed.iter().filter_map(|(field, text)| Some((field.save_name(), text.as_ref()?))),
    )
}

impl Record for SavedDraft {
    const KIND: &'static str = "draft";
    type Key = Id;
    type Json = DraftJson;

    fn key(&self) -> Id {
        self.id
    }

    fn version(&self) -> u32 {
        let Self { draft, look, .. } = self;
        let has_total = draft.draw.is_chosen() || draft.typed(Field::Total).is_some();
        if has_total || look.has_extras() { 2 } else { 1 }
    }

    fn read(id: Id, json: &Value) -> Result<Self, RecordError> {
        let fields: DraftJson = deserialize(json)?;
        let look: LookJson = deserialize(json)?;
        let (position, draw) = deserialize::<BudgetJson>(json)?.check(&look)?;
        let mut draft = Draft::new(draw);
        draft.position = position;
        draft.reached = parse(&fields.reached, "reached")?;
        draft.confirmed_for =
            EnumMap::from_array(fields.confirmed_for.map(|budget| (budget > 0).then_some(budget)));
        for field in Field::all() {
            match &json[field.save_name()] {
                Value::Null => {}
                Value::String(typed) => draft.set(field, typed.clone()),
                _ => return Err(bad(field.save_name())),
            }
        }
        draft.simulated = fields.simulated;
        Ok(Self { id, draft, look: look.check()? })
    }

    fn write(&self) -> Self::Json {
        let Self { draft, look, .. } = self;
        DraftJson {
            budget: BudgetJson::new(draft.position, draft.draw),
            reached: draft.reached.into_str().to_owned(),
            simulated: draft.simulated,
            confirmed_for: draft.confirmed_for.into_array().map(|budget| budget.unwrap_or(0)),
            typed: draft.typed.clone(),
            look: LookJson::new(look, draft.draw),
        }
    }

    fn photo(&self) -> Option<Id> {
        self.look.photo
    }

    fn import(&self, store: &Store, import: &mut Import) {
        merge_draft(store, import, self);
    }
}
