//! Keeping this tab up to date with what other tabs write.

use leptos::ev;
use leptos::prelude::*;

use crate::browser::clock;
use crate::browser::events::listen;
use crate::context::Saves;
use crate::storage::{Damage, ERASED, LostWrite, Now, Store, record_key};

/// A feature's function to merge back a write that another tab replaced at the same instant.
/// Merging twice must change nothing, or the two tabs would keep answering each other.
pub(super) type Recover = fn(&Store, &LostWrite, Now);

impl Saves {
    pub fn on_lost_write(self, recover: Recover) {
        self.tab().recoveries.borrow_mut().push(recover);
    }

    pub(super) fn follow_other_tabs(self) {
        listen(window(), ev::storage, move |event| {
            if let Some(key) = event.key() {
                // A removal does not count as an overwrite.
                let replaced = event.new_value().and(event.old_value());
                self.follow_write(&key, replaced);
            } else {
                // The whole storage was cleared.
                self.report_damage(Damage::default());
                self.read_all();
            }
        });
        listen(window(), ev::pagehide, move |_| self.store_unsaved());
        listen(document(), ev::visibilitychange, move |_| {
            if document().hidden() {
                self.store_unsaved();
                self.leave_erasure_mark();
            } else {
                // A sleeping tab gets no storage events.
                self.catch_up_with_erasure();
                self.store_unsaved();
                self.read_all();
            }
        });
        self.catch_up_with_erasure();
    }

    fn follow_write(self, browser_key: &str, replaced: Option<String>) {
        let Some(key) = record_key(browser_key) else { return };
        if key == ERASED {
            self.follow_erasure();
        }
        self.change(|store| {
            if let Some(write) = replaced.and_then(|text| LostWrite::find(store, key, &text)) {
                for recover in self.tab().recoveries.borrow().iter() {
                    recover(store, &write, clock::now());
                }
            }
        });
        self.publish(key);
    }

    fn store_unsaved(self) {
        self.tab().store.store_unsaved();
        self.publish_changes();
    }

    fn read_all(self) {
        let tab = self.tab();
        tab.tables.borrow_mut().read_all(&tab.store);
        tab.subscribers.notify_all();
    }
}
