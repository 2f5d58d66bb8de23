//! Small things that the app remembers. Each is a record of its own, and holds a text.

use std::fmt::Display;
use std::str::FromStr;

use serde::Serialize;
use serde_json::Value;

use super::{Counter, Record, RecordError, bad};

/// How many settings an import took.
pub const SETTINGS_ADDED: Counter = Counter(SettingText::KIND);

/// A setting's name, and how its text becomes a `T`. A text that makes no sense gives the default.
pub struct Setting<T> {
    name: &'static str,
    version: u32,
    read: fn(Option<&str>) -> T,
    write: fn(&T) -> String,
}

impl<T> Clone for Setting<T> {
    fn clone(&self) -> Self {
        *self
    }
}

impl<T> Copy for Setting<T> {}

impl<T: Default + Display + FromStr> Setting<T> {
    pub const fn new(name: &'static str) -> Self {
        let read = |text: Option<&str>| text.and_then(|it| it.parse().ok()).unwrap_or_default();
        Self::spelt(name, read, T::to_string)
    }
}

impl<T: Display + FromStr> Setting<Option<T>> {
    /// `None` is written as an empty text.
    pub const fn optional(name: &'static str) -> Self {
        let write = |value: &Option<T>| value.as_ref().map(T::to_string).unwrap_or_default();
        Self::spelt(name, |text| text?.parse().ok(), write)
    }
}

impl<T> Setting<T> {
    /// A setting that is written in a way of its own.
    pub const fn spelt(
        name: &'static str,
        read: fn(Option<&str>) -> T,
        write: fn(&T) -> String,
    ) -> Self {
        Self { name, version: 1, read, write }
    }

    /// For one that version 1 does not have.
    pub const fn since(self, version: u32) -> Self {
        Self { version, ..self }
    }

    pub const fn name(self) -> &'static str {
        self.name
    }

    pub fn value(self, stored: Option<SettingText>) -> T {
        (self.read)(stored.as_ref().map(|stored| stored.value.as_str()))
    }

    pub(super) fn record(self, value: &T) -> SettingText {
        let (name, value) = (self.name.to_owned(), (self.write)(value));
        SettingText { name, version: self.version, value }
    }
}

/// Any setting, as it is stored.
#[derive(Clone, Debug, PartialEq, Eq, Serialize)]
pub struct SettingText {
    #[serde(skip)]
    name: String,
    #[serde(skip)]
    version: u32,
    value: String,
}

impl Record for SettingText {
    const KIND: &'static str = "setting";
    type Key = String;
    type Json = Self;

    fn key(&self) -> String {
        self.name.clone()
    }

    fn version(&self) -> u32 {
        self.version
    }

    fn read(name: String, json: &Value) -> Result<Self, RecordError> {
        let version = json["v"].as_u64().and_then(|version| version.try_into().ok());
        let value = json["value"].as_str().ok_or_else(|| bad("value"))?.to_owned();
        Ok(Self { name, version: version.ok_or_else(|| bad("v"))?, value })
    }

    fn write(&self) -> Self {
        self.clone()
    }
}
