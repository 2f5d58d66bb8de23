//! Settings. Each setting is a record of its own, which holds a text.

use std::fmt::Display;
use std::str::FromStr;

use serde::{Deserialize, Serialize};

use super::Record;

/// A setting's name, and how its text becomes a `T`. Invalid text gives the default.
pub struct Setting<T> {
    name: &'static str,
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
        Self::custom(name, read, T::to_string)
    }
}

impl<T: Display + FromStr> Setting<Option<T>> {
    /// `None` is written as an empty text.
    pub const fn optional(name: &'static str) -> Self {
        let write = |value: &Option<T>| value.as_ref().map(T::to_string).unwrap_or_default();
        Self::custom(name, |text| text?.parse().ok(), write)
    }
}

impl<T> Setting<T> {
    /// A setting with its own functions to read and write its text.
    pub const fn custom(
        name: &'static str,
        read: fn(Option<&str>) -> T,
        write: fn(&T) -> String,
    ) -> Self {
        Self { name, read, write }
    }

    pub const fn name(self) -> &'static str {
        self.name
    }

    pub fn value(self, stored: Option<SettingText>) -> T {
        (self.read)(stored.as_ref().map(|stored| stored.value.as_str()))
    }

    pub(super) fn record(self, value: &T) -> SettingText {
        SettingText { name: self.name.to_owned(), value: (self.write)(value) }
    }
}

/// Any setting, as it is stored.
#[derive(Clone, Debug, PartialEq, Eq, Deserialize, Serialize)]
pub struct SettingText {
    #[serde(rename = "id", skip_serializing)]
    name: String,
    value: String,
}

impl Record for SettingText {
    const KIND: &'static str = "setting";
    type Key = String;

    fn key(&self) -> String {
        self.name.clone()
    }
}
