//! What the browser knows about languages, so that the app ships no Unicode tables.

use js_sys::{Date, JSON, JsString, RegExp};
use leptos::prelude::window;

use crate::rules::calendar::Month;
use crate::rules::name::without_controls;
use crate::save::Language;

/// The first of the browser's languages that the app speaks, or else English.
pub fn preferred_language() -> Language {
    let tags = window().navigator().languages();
    let spoken = tags.iter().find_map(|tag| tag.as_string()?.split('-').next()?.parse().ok());
    spoken.unwrap_or(Language::English)
}

/// A typed name in NFC. Controls go first, since one could stand between a letter and its accent.
pub fn normalize_name(typed: &str) -> String {
    JsString::from(without_controls(typed)).normalize("NFC").into()
}

/// "December 2026".
pub fn month_name(month: Month, language: Language) -> String {
    let noon = Date::new(&format!("{month}-15T12:00").into());
    let style = JSON::parse(r#"{"month":"long","year":"numeric"}"#).unwrap_or_default();
    noon.to_locale_date_string(language.into_str(), &style).into()
}

/// Text without case or accents, to search and sort by.
pub fn folded(text: &str) -> String {
    let plain = JsString::from(text).normalize("NFD").to_lower_case();
    plain.replace_by_pattern(&RegExp::new("\\p{M}", "gu"), "").into()
}
