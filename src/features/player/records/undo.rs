//! A draft's undo history. It is stored so that the way back survives a reload.

use enum_map::EnumMap;
use serde::{Deserialize, Serialize};
use serde_json::Value;

use crate::rules::player::{Build, Draw, Edit, Field, History, Replaced};
use crate::rules::season::SeasonsSeen;
use crate::storage::{Id, Record, RecordError, bad, deserialize, parse};

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct SavedHistory {
    pub draft: Id,
    pub history: History,
}

#[derive(Deserialize, Serialize)]
pub struct UndoJson {
    edits: Vec<EditJson>,
    /// The previous and the latest simulated season that were looked at.
    seasons: Vec<BuildJson>,
    #[serde(skip_serializing_if = "Option::is_none")]
    own_figures: Option<[String; 6]>,
}

#[derive(Deserialize, Serialize)]
struct BuildJson {
    position: String,
    draw: String,
    attributes: [u16; 16],
}

/// The total, the seed, and whether the total was chosen.
fn draw_text(draw: Draw) -> String {
    format!("{} {} {}", draw.total(), draw.seed(), draw.is_chosen())
}

fn read_draw(text: &str) -> Option<Draw> {
    let mut words = text.split(' ');
    let draw = Draw::new(words.next()?.parse().ok()?, words.next()?.parse().ok()?)?;
    Some(draw.chosen(words.next()?.parse().ok()?))
}

fn read_build(json: &BuildJson) -> Option<Build> {
    Build::new(
        json.position.parse().ok()?,
        read_draw(&json.draw)?,
        EnumMap::from_array(json.attributes),
    )
    .ok()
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
    Field::all().find(|field| field.save_name() == name).ok_or_else(|| bad("edits"))
}

fn check_change((name, value): (String, Option<String>)) -> Result<Replaced, RecordError> {
    Ok(match (name.as_str(), value) {
        ("position", Some(position)) => Replaced::Position(parse(&position, "edits")?),
        ("simulated", Some(simulated)) => Replaced::Simulated(parse(&simulated, "edits")?),
        ("draw", Some(draw)) => Replaced::Draw(read_draw(&draw).ok_or_else(|| bad("edits"))?),
        (name, typed) => Replaced::Typed(field_named(name)?, typed),
    })
}

fn change_json(change: &Replaced) -> (String, Option<String>) {
    let (name, value) = match change {
        Replaced::Position(position) => ("position", Some(position.into_str().to_owned())),
        Replaced::Simulated(simulated) => ("simulated", Some(simulated.to_string())),
        Replaced::Draw(draw) => ("draw", Some(draw_text(*draw))),
        Replaced::Typed(field, typed) => (field.save_name(), typed.clone()),
    };
    (name.to_owned(), value)
}

impl Record for SavedHistory {
    const KIND: &'static str = "undo";
    type Key = Id;
    type Json = UndoJson;

    fn key(&self) -> Id {
        self.draft
    }

    fn version(&self) -> u32 {
        if self.history.own_figures.is_some() { 3 } else { 2 }
    }

    fn read(draft: Id, json: &Value) -> Result<Self, RecordError> {
        let fields: UndoJson = deserialize(json)?;
        let check_edit = |edit: EditJson| {
            Ok(Edit {
                step: parse(&edit.step, "edits")?,
                field: edit.field.as_deref().map(field_named).transpose()?,
                seconds: edit.seconds,
                changes: edit.changes.into_iter().map(check_change).collect::<Result<_, _>>()?,
            })
        };
        let mut seasons = SeasonsSeen::default();
        for build in &fields.seasons {
            seasons.see(read_build(build).ok_or_else(|| bad("seasons"))?);
        }
        let edits = fields.edits.into_iter().map(check_edit).collect::<Result<_, _>>()?;
        let own_figures = fields.own_figures.map(|figures| Box::new(EnumMap::from_array(figures)));
        Ok(Self { draft, history: History { edits, seasons, own_figures } })
    }

    fn write(&self) -> Self::Json {
        let Self { history, .. } = self;
        let edit_json = |edit: &Edit| EditJson {
            step: edit.step.into_str().to_owned(),
            field: edit.field.map(|field| field.save_name().to_owned()),
            seconds: edit.seconds,
            changes: edit.changes.iter().map(change_json).collect(),
        };
        let build_json = |build: Build| BuildJson {
            position: build.position().into_str().to_owned(),
            draw: draw_text(build.draw()),
            attributes: build.values().into_array(),
        };
        let SeasonsSeen { previous, latest } = history.seasons;
        UndoJson {
            seasons: previous.into_iter().chain(latest).map(build_json).collect(),
            edits: history.edits.iter().map(edit_json).collect(),
            own_figures: history.own_figures.clone().map(|figures| figures.into_array()),
        }
    }

    fn is_exported(&self) -> bool {
        false
    }
}
