//! The player's preferences.

use crate::rules::guess::Difficulty;
use crate::rules::keyed_enum;

keyed_enum! {
    Language { French = "fr", English = "en" }
}

keyed_enum! {
    Theme { System = "system", Light = "light", Dark = "dark" }
}

/// `None` is "never chosen".
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct Settings {
    /// As typed, so it may not be a valid name yet.
    pub name: Option<String>,
    pub language: Option<Language>,
    pub theme: Option<Theme>,
    pub difficulty: Option<Difficulty>,
}
