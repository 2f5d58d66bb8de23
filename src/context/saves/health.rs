//! Whether storage is keeping everything, and whether all that it holds can be read.

use std::cell::Cell;

use crate::context::Saves;
use crate::storage::{Damage, Setting, Store};

/// How many unreadable records the player has been told of.
pub const DAMAGE_SEEN: Setting<usize> = Setting::new("damage-seen");

/// Key of the trigger that fires when anything in [`Health`] changes.
const HEALTH: &str = "health";

pub(super) struct Health {
    is_blocked: bool,
    has_unsaved_records: Cell<bool>,
    has_outdated_changes: Cell<bool>,
    has_unsaved_photos: Cell<bool>,
    damage: Cell<Damage>,
}

impl Health {
    pub fn new(is_blocked: bool) -> Self {
        Self {
            is_blocked,
            has_unsaved_records: Cell::new(false),
            has_outdated_changes: Cell::new(false),
            has_unsaved_photos: Cell::new(false),
            damage: Cell::default(),
        }
    }
}

impl Saves {
    /// Whether the browser forbids storage.
    pub fn is_blocked(self) -> bool {
        self.tab().health.is_blocked
    }

    /// Whether some record would be gone after a reload.
    pub fn is_losing_data(self) -> bool {
        self.track(HEALTH.to_owned());
        self.read(Store::has_unsaved) || self.is_blocked()
    }

    /// Whether everything is stored, photos included.
    pub fn would_survive_a_reload(self) -> bool {
        !self.is_losing_data() && !self.tab().health.has_unsaved_photos.get()
    }

    /// Whether a change that storage refused must be merged with what another tab has stored since.
    pub fn has_outdated_changes(self) -> bool {
        self.track(HEALTH.to_owned());
        self.read(Store::has_outdated)
    }

    pub fn damage(self) -> Damage {
        self.track(HEALTH.to_owned());
        self.tab().health.damage.get()
    }

    pub fn report_damage(self, damage: Damage) {
        self.update(&self.tab().health.damage, damage);
    }

    pub fn report_unsaved_photo(self) {
        self.update(&self.tab().health.has_unsaved_photos, true);
    }

    /// After an erasure, nothing is left that is damaged or unsaved.
    pub(super) fn reset_health(self) {
        self.report_damage(Damage::default());
        self.update(&self.tab().health.has_unsaved_photos, false);
    }

    pub(super) fn publish_health(self) {
        let tab = self.tab();
        self.update(&tab.health.has_unsaved_records, tab.store.has_unsaved());
        self.update(&tab.health.has_outdated_changes, tab.store.has_outdated());
    }

    fn update<T: Copy + PartialEq>(self, cell: &Cell<T>, value: T) {
        if cell.replace(value) != value {
            self.tab().subscribers.notify(HEALTH);
        }
    }
}
