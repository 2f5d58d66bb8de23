//! Language, theme and backups.

mod panel;

use leptos::prelude::*;

use self::panel::BackupPanel;
use super::text::{language_name, use_text};
use crate::browser::page;
use crate::context::{LANGUAGE, THEME, use_saves};
use crate::features::{club, shot};
use crate::route::Route;
use crate::storage::Records;
use crate::widgets::{Choice, Glyph, Link, Screen};

#[component]
pub fn SettingsScreen() -> impl IntoView {
    let (saves, t) = (use_saves(), use_text());
    let set_language = move |language| {
        saves.set(LANGUAGE, Some(language));
        // The screen is rebuilt in the new language: a keyboard user keeps their place.
        request_animation_frame(|| _ = page::focus("[name=language]:checked"));
    };
    view! {
        <Screen title=t.common.settings>
            <Choice
                name="language"
                legend=t.language_label
                label=language_name
                value=move || t.common.language
                on_change=set_language
            />
            <Choice
                name="theme"
                legend=t.theme
                label=t.themes
                value=move || saves.setting(THEME)
                on_change=move |theme| saves.set(THEME, theme)
            />
            {shot::face::settings()}
            {club::face::settings()}
            <Link to=Route::People label=t.share_the_phone glyph=Glyph::PERSON />
            <BackupPanel />
        </Screen>
    }
}
