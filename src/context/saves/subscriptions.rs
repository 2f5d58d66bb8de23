//! Which component has read which record.
//!
//! A Leptos signal remembers its readers until it next changes, even disposed readers. To avoid
//! that leak, each component has its own triggers, which are disposed with it.

use std::cell::RefCell;
use std::collections::HashMap;

use leptos::prelude::*;

/// A trigger for each record (`player:bfd4920dcd`) and each whole kind (`player`) that was read.
type Triggers = HashMap<String, ArcTrigger>;

/// What one component has read.
#[derive(Clone, Copy, Default)]
pub(super) struct Subscriptions(StoredValue<Triggers>);

/// Every component that has read something.
#[derive(Default)]
pub(super) struct Subscribers(RefCell<Vec<Subscriptions>>);

impl Subscriptions {
    pub fn track(self, key: String, subscribers: &Subscribers) {
        // A dialog's answer or a late job may use the handle of a component that is gone.
        let Some(mut triggers) = self.0.try_write_value() else { return };
        if triggers.is_empty() {
            subscribers.add(self);
        }
        triggers.entry(key).or_default().track();
    }
}

impl Subscribers {
    fn add(&self, subscriptions: Subscriptions) {
        let mut all = self.0.borrow_mut();
        // Drop the disposed components before the list reallocates.
        if all.len() == all.capacity() {
            all.retain(|each| !each.0.is_disposed());
        }
        all.push(subscriptions);
    }

    /// Wakes the readers of one record, and the readers of its whole kind.
    pub fn notify(&self, key: &str) {
        let kind = key.split(':').next().unwrap_or(key);
        self.for_each(&|triggers| {
            [key, kind].into_iter().filter_map(|key| triggers.get(key)).for_each(Notify::notify);
        });
    }

    pub fn notify_all(&self) {
        self.for_each(&|triggers| triggers.values().for_each(Notify::notify));
    }

    fn for_each(&self, visit: &dyn Fn(&Triggers)) {
        self.0.borrow_mut().retain(|each| each.0.try_with_value(visit).is_some());
    }
}
