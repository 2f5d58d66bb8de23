//! Why a record cannot be read, and the helpers that name the field at fault.

use std::str::FromStr;

use serde::de::DeserializeOwned;
use serde_json::Value;
use serde_path_to_error::Segment;

use super::Id;

#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
pub enum RecordError {
    #[error("it was written by a newer version")]
    Newer,
    #[error("the field `{0}` is missing, of the wrong type, or against the rules")]
    Field(String),
    #[error("the values of `{0}` do not add up")]
    Sum(&'static str),
}

pub fn bad(field: &str) -> RecordError {
    RecordError::Field(field.to_owned())
}

pub fn deserialize<T: DeserializeOwned>(json: &Value) -> Result<T, RecordError> {
    serde_path_to_error::deserialize(json).map_err(|error| match error.path().iter().next() {
        Some(Segment::Map { key }) => bad(key),
        // A missing field has no path: serde names it in its message, between backticks.
        _ => bad(error.inner().to_string().split('`').nth(1).unwrap_or("v")),
    })
}

pub fn parse<T: FromStr>(text: &str, field: &str) -> Result<T, RecordError> {
    text.parse().map_err(|_| bad(field))
}

/// A list of ids, in which `null` is nobody.
pub fn parse_ids(texts: &[Option<String>], field: &str) -> Result<Vec<Option<Id>>, RecordError> {
    texts.iter().map(|text| text.as_ref().map(|id| parse(id, field)).transpose()).collect()
}
