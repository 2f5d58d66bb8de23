//! Language, theme and backups.

mod backup;

use crate::browser::{events, page};
use crate::rules::Keyed;
use crate::save::{Language, Setting, Theme};
use crate::text::LANGUAGE_NAMES;
use crate::ui::prelude::*;
use crate::ui::widgets::{Choice, Screen, Selection, Typed};

#[component]
pub fn SettingsScreen() -> View {
    let app = use_app();
    let t = app.text();
    let language = Typed::new(
        move || t.language.key().to_owned(),
        move |language| {
            app.save().set_setting(Setting::Language, &language);
            // The screen is rebuilt in the new language: a keyboard user keeps their place.
            events::after(0, || _ = page::focus("[name=language]:checked"));
        },
    );
    view! {
        <Screen title=t.settings>
            <Choice
                name="language"
                legend=t.language_label
                labels=&LANGUAGE_NAMES
                selection=Selection::of_keys(Language::KEYS, language)
            />
            <Choice
                name="theme"
                legend=t.theme
                labels=&t.themes
                selection=app.chosen_setting(Setting::Theme, Theme::System)
            />
            <backup::BackupPanel />
        </Screen>
    }
}
