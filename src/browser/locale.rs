//! What the browser knows about languages, so that the app ships no Unicode tables.

use std::cmp::Ordering;

use js_sys::{Array, Date, Function, Intl, JSON, JsString, RegExp};
use leptos::prelude::window;
use wasm_bindgen::JsValue;

use crate::rules::calendar::{Day, Month};
use crate::rules::language::Language;
use crate::rules::name::without_controls;

/// The first of the browser's languages that the app speaks, or else English.
pub fn preferred_language() -> Language {
    let tags = window().navigator().languages();
    let spoken = tags.iter().find_map(|tag| tag.as_string()?.split('-').next()?.parse().ok());
    spoken.unwrap_or(Language::English)
}

/// Whether the browser's first tag for `language`, such as `en-US`, is among `tags`.
pub fn is_spoken_as(language: Language, tags: &[&str]) -> bool {
    let mut known = window().navigator().languages().into_iter().filter_map(|tag| tag.as_string());
    known
        .find(|tag| tag.starts_with(language.into_str()))
        .is_some_and(|tag| tags.contains(&tag.as_str()))
}

/// A typed name in NFC. Controls are removed first, as they could split a letter from its accent.
pub fn normalize_name(typed: &str) -> String {
    composed(&without_controls(typed))
}

/// The text in NFC, where a letter and its accent are one character.
pub fn composed(text: &str) -> String {
    JsString::from(text).normalize("NFC").into()
}

/// "December 2026".
pub fn month_name(month: Month, language: Language) -> String {
    date_in_style(month.first_day(), r#"{"month":"long","year":"numeric"}"#, language)
}

/// "25 December 2026".
pub fn day_name(day: Day, language: Language) -> String {
    date_in_style(day, r#"{"dateStyle":"long"}"#, language)
}

fn date_in_style(day: Day, style: &str, language: Language) -> String {
    let noon = Date::new(&format!("{day}T12:00").into());
    let locale = match language {
        Language::French => "fr",
        Language::English => "en-GB",
    };
    noon.to_locale_date_string(locale, &JSON::parse(style).unwrap_or_default()).into()
}

/// Compares names as people do: whatever their case, accents and punctuation.
pub struct Collator(Function);

impl Collator {
    pub fn new(language: Language) -> Self {
        let options = r#"{"sensitivity":"base","ignorePunctuation":true,"numeric":true}"#;
        let options = JSON::parse(options).unwrap_or_default().into();
        Self(Intl::Collator::new(&Array::of1(&language.into_str().into()), &options).compare())
    }

    pub fn compare(&self, one: &str, other: &str) -> Ordering {
        let sign = self
            .0
            .call2(&JsValue::NULL, &one.into(), &other.into())
            .ok()
            .and_then(|sign| sign.as_f64());
        sign.and_then(|sign| sign.partial_cmp(&0.0)).unwrap_or(Ordering::Equal)
    }

    /// Normalises text for searching. A collator cannot match substrings, so letters such as `œ`
    /// and `ø` are replaced by the plain letters that it treats as equal.
    pub fn search_key(&self, text: &str) -> String {
        const PLAIN: &str = "a b c d e f g h i j k l m n o p q r s t u v w x y z ae oe ss ij";
        let lower = JsString::from(text).normalize("NFD").to_lower_case();
        let bare =
            String::from(lower.replace_by_pattern(&RegExp::new("[\\p{M}\\p{P}ʼ`´]", "gu"), ""));
        let mut key = String::new();
        for letter in bare.chars() {
            let is_latin = matches!(letter, '\u{c0}'..='\u{24f}');
            match PLAIN
                .split(' ')
                .find(|plain| is_latin && self.compare(plain, &letter.to_string()).is_eq())
            {
                Some(plain) => key.push_str(plain),
                None => key.push(letter),
            }
        }
        key
    }
}
