//! A draft's undo history. It is stored so that undo survives a reload.

use enum_map::EnumMap;
use serde::{Deserialize, Serialize};
use serde_with::serde_as;

use crate::rules::player::{
    Attribute, Build, Draw, Edit, Field, History, Position, Replaced, Stat, Step,
};
use crate::rules::season::SeasonsSeen;
use crate::storage::{AsList, Id, InvalidField, Record};

#[derive(Clone, Debug, PartialEq, Eq, Deserialize, Serialize)]
#[serde(try_from = "StoredHistory", into = "StoredHistory")]
pub struct SavedHistory {
    pub draft: Id,
    pub history: History,
}

impl Record for SavedHistory {
    const KIND: &'static str = "undo";
    type Key = Id;

    fn key(&self) -> Id {
        self.draft
    }
}

#[serde_as]
#[derive(Deserialize, Serialize)]
struct StoredHistory {
    #[serde(skip_serializing)]
    id: Id,
    edits: Vec<StoredEdit>,
    /// The builds of the last two simulated seasons that were looked at.
    seasons: Vec<StoredBuild>,
    #[serde_as(as = "Option<Box<AsList>>")]
    #[serde(skip_serializing_if = "Option::is_none")]
    own_figures: Option<Box<EnumMap<Stat, String>>>,
}

#[derive(Deserialize, Serialize)]
struct StoredEdit {
    step: Step,
    field: Option<String>,
    seconds: u32,
    /// Pairs of a name and its value before the edit. A field that was untouched has `null`.
    changes: Vec<(String, Option<String>)>,
}

#[serde_as]
#[derive(Deserialize, Serialize)]
struct StoredBuild {
    position: Position,
    draw: String,
    #[serde_as(as = "AsList")]
    attributes: EnumMap<Attribute, u16>,
}

impl TryFrom<StoredHistory> for SavedHistory {
    type Error = InvalidField;

    fn try_from(stored: StoredHistory) -> Result<Self, InvalidField> {
        let mut seasons = SeasonsSeen::default();
        for build in stored.seasons {
            let draw = read_draw(&build.draw).ok_or("seasons")?;
            seasons.see(Build::new(build.position, draw, build.attributes).or(Err("seasons"))?);
        }
        let edits =
            stored.edits.into_iter().map(read_edit).collect::<Option<_>>().ok_or("edits")?;
        Ok(Self {
            draft: stored.id,
            history: History { edits, seasons, own_figures: stored.own_figures },
        })
    }
}

impl From<SavedHistory> for StoredHistory {
    fn from(SavedHistory { draft, history }: SavedHistory) -> Self {
        let edits = history.edits.into_iter().map(|edit| StoredEdit {
            step: edit.step,
            field: edit.field.map(|field| field.save_name().to_owned()),
            seconds: edit.seconds,
            changes: edit.changes.into_iter().map(write_change).collect(),
        });
        let builds = history.seasons.previous.into_iter().chain(history.seasons.latest);
        let seasons = builds.map(|build| StoredBuild {
            position: build.position(),
            draw: write_draw(build.draw()),
            attributes: build.values(),
        });
        Self {
            id: draft,
            edits: edits.collect(),
            seasons: seasons.collect(),
            own_figures: history.own_figures,
        }
    }
}

fn read_edit(edit: StoredEdit) -> Option<Edit> {
    let field = match edit.field {
        Some(name) => Some(field_named(&name)?),
        None => None,
    };
    let changes = edit.changes.into_iter().map(read_change).collect::<Option<_>>()?;
    Some(Edit { step: edit.step, field, seconds: edit.seconds, changes })
}

fn field_named(name: &str) -> Option<Field> {
    Field::all().find(|field| field.save_name() == name)
}

fn read_change((name, value): (String, Option<String>)) -> Option<Replaced> {
    Some(match name.as_str() {
        "position" => Replaced::Position(value?.parse().ok()?),
        "simulated" => Replaced::Simulated(value?.parse().ok()?),
        "draw" => Replaced::Draw(read_draw(&value?)?),
        name => Replaced::Typed(field_named(name)?, value),
    })
}

fn write_change(change: Replaced) -> (String, Option<String>) {
    let (name, value) = match change {
        Replaced::Position(position) => ("position", Some(position.to_string())),
        Replaced::Simulated(simulated) => ("simulated", Some(simulated.to_string())),
        Replaced::Draw(draw) => ("draw", Some(write_draw(draw))),
        Replaced::Typed(field, typed) => (field.save_name(), typed),
    };
    (name.to_owned(), value)
}

/// The total, the seed, and whether the total was chosen.
fn write_draw(draw: Draw) -> String {
    format!("{} {} {}", draw.total(), draw.seed(), draw.is_chosen())
}

fn read_draw(text: &str) -> Option<Draw> {
    let mut words = text.split(' ');
    let draw = Draw::new(words.next()?.parse().ok()?, words.next()?.parse().ok()?)?;
    Some(draw.chosen(words.next()?.parse().ok()?))
}
