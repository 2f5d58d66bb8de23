//! Erasing everything, and how the other tabs learn of it.
//!
//! A sleeping tab gets no storage events. So a tab with work in `sessionStorage` saves a mark when
//! it is hidden, and keeps a copy. If the mark is gone when the tab wakes, there was an erasure.

use leptos::prelude::*;

use super::{Saves, use_saves};
use crate::browser::{clock, session};
use crate::storage::{Records, Setting};

/// When the mark was left, in seconds.
pub const ERASURE_MARK: Setting<Option<u32>> = Setting::optional("erasure-mark");

/// Runs `forget` whenever another tab erases everything.
pub fn on_erasure(forget: Callback<()>) {
    let saves = use_saves();
    Effect::watch(move || saves.erasures(), move |_, _, _| forget.run(()), false);
}

impl Saves {
    /// Erases every record, readable or not. The caller erases the photos.
    pub fn erase(self) {
        self.tab().store.erase();
        self.publish_changes();
        self.reset_health();
    }

    /// How many times another tab has erased everything.
    pub fn erasures(self) -> u32 {
        self.tab().erasures.get()
    }

    /// Drops this tab's unsaved records and session data, after another tab has erased everything.
    pub(super) fn follow_erasure(self) {
        self.tab().store.drop_unsaved();
        session::clear();
        self.reset_health();
        *self.tab().erasures.write() += 1;
    }

    pub(super) fn leave_erasure_mark(self) {
        if session::is_empty() {
            return;
        }
        let stored = self.try_change(|store| {
            let mark = store.setting(ERASURE_MARK).unwrap_or(clock::now().seconds);
            store.set(ERASURE_MARK, Some(mark));
            mark
        });
        if let Ok((mark, _)) = stored {
            session::set(ERASURE_MARK.name(), &mark.to_string());
        }
    }

    pub(super) fn catch_up_with_erasure(self) {
        let copy = session::get(ERASURE_MARK.name()).and_then(|text| text.parse().ok());
        if copy.is_some() && copy != self.read(|store| store.setting(ERASURE_MARK)) {
            self.follow_erasure();
        }
    }
}
