//! Why a record cannot be read, with the name of the field at fault.

use std::fmt::Display;

use serde::de::value::{BorrowedStrDeserializer, MapAccessDeserializer};
use serde::de::{self, DeserializeOwned, DeserializeSeed, MapAccess};
use serde_json::{Map, Value, map};

#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
pub enum RecordError {
    #[error("it was written by a newer version")]
    Newer,
    #[error("the field `{0}` is missing, of the wrong type, or against the rules")]
    Field(String),
}

/// The error of a record's `try_from`: the name of the field that breaks a rule.
pub type InvalidField = &'static str;

impl RecordError {
    pub fn field(name: &str) -> Self {
        Self::Field(name.to_owned())
    }
}

impl de::Error for RecordError {
    /// Serde passes on an [`InvalidField`] here.
    fn custom<T: Display>(field: T) -> Self {
        Self::Field(field.to_string())
    }

    fn missing_field(field: &'static str) -> Self {
        Self::field(field)
    }
}

pub(super) fn deserialize<T: DeserializeOwned>(
    object: &Map<String, Value>,
) -> Result<T, RecordError> {
    let fields = Fields { rest: object.iter(), current: None };
    T::deserialize(MapAccessDeserializer::new(fields))
}

/// Hands a record's fields to serde one by one, so that an error can name its field.
struct Fields<'a> {
    rest: map::Iter<'a>,
    current: Option<(&'a String, &'a Value)>,
}

impl<'a> MapAccess<'a> for Fields<'a> {
    type Error = RecordError;

    fn next_key_seed<K: DeserializeSeed<'a>>(
        &mut self,
        seed: K,
    ) -> Result<Option<K::Value>, RecordError> {
        self.current = self.rest.next();
        let Some((name, _)) = self.current else { return Ok(None) };
        seed.deserialize(BorrowedStrDeserializer::new(name)).map(Some)
    }

    fn next_value_seed<V: DeserializeSeed<'a>>(
        &mut self,
        seed: V,
    ) -> Result<V::Value, RecordError> {
        let (name, value) = self.current.ok_or_else(|| RecordError::field(""))?;
        seed.deserialize(value).map_err(|_| RecordError::field(name))
    }
}
