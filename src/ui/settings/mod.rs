//! Language, theme and backups.

mod backup;

use leptos::prelude::*;

use crate::browser::page;
use crate::route::Route;
use crate::text::language_name;
use crate::ui::state::{use_saves, use_text};
use crate::ui::widgets::{Choice, Glyph, Link, Screen};

#[component]
pub fn SettingsScreen() -> impl IntoView {
    let (saves, t) = (use_saves(), use_text());
    let set_language = move |language| {
        saves.change_settings(|settings| settings.language = Some(language));
        // The screen is rebuilt in the new language: a keyboard user keeps their place.
        request_animation_frame(|| _ = page::focus("[name=language]:checked"));
    };
    view! {
        <Screen title=t.settings>
            <Choice
                name="language"
                legend=t.language_label
                label=language_name
                value=move || t.language
                on_change=set_language
            />
            <Choice
                name="theme"
                legend=t.theme
                label=t.themes
                value=move || saves.settings().theme
                on_change=move |theme| saves.change_settings(|settings| settings.theme = theme)
            />
            <Link to=Route::People label=t.people.share_the_phone glyph=Glyph::PERSON />
            <backup::BackupPanel />
        </Screen>
    }
}
