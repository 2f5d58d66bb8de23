//! The language and the theme. `page/preferences.js` reads them too, for the first paint.

use leptos::prelude::*;
use strum::{Display, EnumIter, EnumString, IntoStaticStr};

use super::use_saves;
use crate::browser::locale;
use crate::rules::language::Language;
use crate::storage::{Records, Setting};

/// `None` follows the browser.
pub const LANGUAGE: Setting<Option<Language>> = Setting::optional("language");
pub const THEME: Setting<Theme> = Setting::new("theme");

#[derive(
    Clone, Copy, Debug, Default, Display, PartialEq, Eq, EnumIter, EnumString, IntoStaticStr,
)]
#[strum(serialize_all = "kebab-case", const_into_str)]
pub enum Theme {
    #[default]
    System,
    Light,
    Dark,
}

#[derive(Clone, Copy)]
struct CurrentLanguage(Memo<Language>);

pub(super) fn provide_language() {
    let saves = use_saves();
    let preferred = locale::preferred_language();
    provide_context(CurrentLanguage(Memo::new(move |_| {
        saves.setting(LANGUAGE).unwrap_or(preferred)
    })));
}

pub fn use_language() -> Memo<Language> {
    expect_context::<CurrentLanguage>().0
}

/// Picks the value for the current language. `App` rebuilds everything when the language changes.
pub fn in_language<T>(french: T, english: T) -> T {
    match use_language().get_untracked() {
        Language::French => french,
        Language::English => english,
    }
}
