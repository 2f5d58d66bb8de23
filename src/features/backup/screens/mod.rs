//! The settings screen: language, theme and backups.

mod panel;
mod protection;

use leptos::prelude::*;

use self::panel::BackupPanel;
pub use self::protection::InstallAdvice;
use super::text::{language_name, use_text};
use crate::browser::page;
use crate::context::{LANGUAGE, THEME, use_saves};
use crate::features::{club, shot};
use crate::route::Route;
use crate::storage::Records;
use crate::widgets::{Choice, Glyph, Link, Screen};

#[component]
pub fn SettingsScreen() -> impl IntoView {
    let saves = use_saves();
    let t = use_text();
    let set_language = move |language| {
        saves.set(LANGUAGE, Some(language));
        // The screen is rebuilt in the new language, so the keyboard focus must be restored.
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
            {shot::sound_setting()}
            {club::aim_setting()}
            <Link to=Route::People label=t.share_the_phone glyph=Glyph::PERSON />
            <BackupPanel />
        </Screen>
    }
}
