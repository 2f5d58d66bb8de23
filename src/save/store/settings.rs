//! Settings.

use strum::IntoEnumIterator;

use super::Store;
use crate::save::{Key, Record, Setting, Settings};

impl Store {
    pub fn settings(&self) -> Settings {
        let mut settings = Settings::default();
        for setting in Setting::iter() {
            if let Some(Record::Setting(_, text)) = self.get(Key::Setting(setting)) {
                settings.load(setting, Some(&text));
            }
        }
        settings
    }

    /// Writes only the settings that `change` alters.
    pub fn change_settings(&self, change: impl FnOnce(&mut Settings)) {
        let before = self.settings();
        let mut after = before.clone();
        change(&mut after);
        self.write_settings(&before, &after);
    }

    fn write_settings(&self, before: &Settings, after: &Settings) {
        for setting in Setting::iter().filter(|each| before.text(*each) != after.text(*each)) {
            self.put(Record::Setting(setting, after.text(setting)));
        }
    }
}
