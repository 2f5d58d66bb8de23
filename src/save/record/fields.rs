//! Reads and writes a record's fields. Each refusal names its field.

use super::Fault;
use crate::rules::Keyed;
use crate::rules::name::Name;
use crate::rules::number::Bounds;
use crate::save::Id;
use crate::save::json::Json;

#[derive(Clone, Copy)]
pub struct Fields<'a>(pub &'a Json);

impl<'a> Fields<'a> {
    pub fn has(self, key: &str) -> bool {
        *self.0.get(key) != Json::Null
    }

    pub fn text(self, key: &'static str) -> Result<&'a str, Fault> {
        self.0.get(key).as_text().ok_or(Fault::Field(key))
    }

    pub fn number(self, key: &'static str) -> Result<u32, Fault> {
        self.0.get(key).as_number().ok_or(Fault::Field(key))
    }

    pub fn small(self, key: &'static str) -> Result<u16, Fault> {
        u16::try_from(self.number(key)?).map_err(|_| Fault::Field(key))
    }

    pub fn within(self, key: &'static str, bounds: Bounds) -> Result<u16, Fault> {
        bounds.check(self.small(key)?).map_err(|_| Fault::Field(key))
    }

    pub fn flag(self, key: &'static str) -> Result<bool, Fault> {
        match self.0.get(key) {
            Json::Bool(value) => Ok(*value),
            _ => Err(Fault::Field(key)),
        }
    }

    pub fn list(self, key: &'static str) -> Result<&'a [Json], Fault> {
        self.0.get(key).as_list().ok_or(Fault::Field(key))
    }

    pub fn smalls(self, key: &'static str) -> Result<Vec<u16>, Fault> {
        let mut values = Vec::new();
        for item in self.list(key)? {
            let value = item.as_number().and_then(|number| u16::try_from(number).ok());
            values.push(value.ok_or(Fault::Field(key))?);
        }
        Ok(values)
    }

    pub fn array<const N: usize>(self, key: &'static str) -> Result<[u16; N], Fault> {
        self.smalls(key)?.as_slice().try_into().map_err(|_| Fault::Field(key))
    }

    pub fn choice<K: Keyed>(self, key: &'static str) -> Result<K, Fault> {
        K::from_key(self.text(key)?).ok_or(Fault::Field(key))
    }

    pub fn id(self, key: &'static str) -> Result<Id, Fault> {
        Id::parse(self.text(key)?).ok_or(Fault::Field(key))
    }

    pub fn name(self, key: &'static str) -> Result<Name, Fault> {
        Name::read(self.text(key)?).map_err(|_| Fault::Field(key))
    }
}

#[derive(Default)]
pub struct Writer(Vec<(String, Json)>);

impl Writer {
    pub fn json(&mut self, key: &str, value: Json) -> &mut Self {
        self.0.push((key.to_owned(), value));
        self
    }

    pub fn text(&mut self, key: &str, text: &str) -> &mut Self {
        self.json(key, Json::Text(text.to_owned()))
    }

    pub fn number(&mut self, key: &str, number: impl Into<u32>) -> &mut Self {
        self.json(key, Json::Number(number.into()))
    }

    pub fn flag(&mut self, key: &str, value: bool) -> &mut Self {
        self.json(key, Json::Bool(value))
    }

    pub fn smalls(&mut self, key: &str, values: &[u16]) -> &mut Self {
        self.json(
            key,
            Json::List(values.iter().map(|value| Json::Number((*value).into())).collect()),
        )
    }

    pub fn finish(self) -> Json {
        Json::Object(self.0)
    }
}
