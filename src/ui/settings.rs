//! Language and theme.

use super::widgets::{Choice, Screen, Selection};
use crate::browser::{events, page};
use crate::save::Theme;
use crate::text::LANGUAGE_NAMES;
use crate::ui::prelude::*;

#[component]
pub fn SettingsScreen() -> View {
    let app = use_app();
    let t = app.text();
    let language = Selection::new(
        move || t.language,
        move |language| {
            app.change_settings(|settings| settings.language = Some(language));
            // The screen is rebuilt in the new language: a keyboard user keeps their place.
            events::after(0, || _ = page::focus("[name=language]:checked"));
        },
    );
    let theme = Selection::new(
        move || app.settings().theme.unwrap_or(Theme::System),
        move |theme| app.change_settings(|settings| settings.theme = Some(theme)),
    );
    view! {
        <Screen title=t.settings>
            <Choice name="language" legend=t.language_label labels=&LANGUAGE_NAMES selection=language />
            <Choice name="theme" legend=t.theme labels=&t.themes selection=theme />
        </Screen>
    }
}
