//! A draft's undo history. It is stored so that the way back survives a reload.

use serde::{Deserialize, Serialize};

use super::RecordError;
use super::error::{bad, parse};
use crate::rules::player::{Change, Edit, Field, History};

#[derive(Deserialize, Serialize)]
pub(super) struct UndoJson {
    edits: Vec<EditJson>,
}

#[derive(Deserialize, Serialize)]
struct EditJson {
    step: String,
    field: Option<String>,
    seconds: u32,
    /// Pairs of a name and its value before the edit. A field that was untouched has `null`.
    changes: Vec<(String, Option<String>)>,
}

fn field_named(name: &str) -> Result<Field, RecordError> {
    Field::all().find(|field| field.into_str() == name).ok_or_else(|| bad("edits"))
}

fn check_change((name, value): (String, Option<String>)) -> Result<Change, RecordError> {
    Ok(match (name.as_str(), value) {
        ("position", Some(position)) => Change::Position(parse(&position, "edits")?),
        ("simulated", Some(simulated)) => Change::Simulated(parse(&simulated, "edits")?),
        (name, typed) => Change::Typed(field_named(name)?, typed),
    })
}

fn change_json(change: &Change) -> (String, Option<String>) {
    let (name, value) = match change {
        Change::Position(position) => ("position", Some(position.into_str().to_owned())),
        Change::Simulated(simulated) => ("simulated", Some(simulated.to_string())),
        Change::Typed(field, typed) => (field.into_str(), typed.clone()),
    };
    (name.to_owned(), value)
}

impl UndoJson {
    pub(super) fn check(self) -> Result<History, RecordError> {
        let check_edit = |edit: EditJson| {
            Ok(Edit {
                step: parse(&edit.step, "edits")?,
                field: edit.field.as_deref().map(field_named).transpose()?,
                seconds: edit.seconds,
                changes: edit.changes.into_iter().map(check_change).collect::<Result<_, _>>()?,
            })
        };
        Ok(History { edits: self.edits.into_iter().map(check_edit).collect::<Result<_, _>>()? })
    }
}

impl From<&History> for UndoJson {
    fn from(history: &History) -> Self {
        let edit_json = |edit: &Edit| EditJson {
            step: edit.step.into_str().to_owned(),
            field: edit.field.map(|field| field.into_str().to_owned()),
            seconds: edit.seconds,
            changes: edit.changes.iter().map(change_json).collect(),
        };
        Self { edits: history.edits.iter().map(edit_json).collect() }
    }
}
