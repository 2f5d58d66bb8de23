//! The language on show.

use leptos::prelude::*;

use super::Saves;
use crate::browser::locale;
use crate::save::Language;
use crate::text::Text;

#[derive(Clone, Copy)]
pub struct CurrentLanguage(Memo<Language>);

impl CurrentLanguage {
    pub fn new(saves: Saves) -> Self {
        let preferred = locale::preferred_language();
        Self(Memo::new(move |_| saves.settings().language.unwrap_or(preferred)))
    }
}

pub fn use_language() -> Memo<Language> {
    expect_context::<CurrentLanguage>().0
}

/// The words of the current language. `App` builds everything again when it changes.
pub fn use_text() -> &'static Text {
    Text::of(use_language().get_untracked())
}
