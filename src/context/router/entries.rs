//! The router's record of the browser's history.

use crate::browser::history::{self, HistoryEntry};
use crate::route::Route;

pub(super) struct Entries {
    pub current: HistoryEntry,
    /// The route of the previous entry, if a command navigated from there.
    pub came_from: Option<Route>,
}

impl Entries {
    pub fn read() -> Self {
        Self { current: history::entry().unwrap_or_default(), came_from: None }
    }

    pub fn push(&mut self, from: Route, to: &Route, note: String) {
        self.current = HistoryEntry { index: self.current.index + 1, note };
        self.came_from = Some(from);
        history::push(&to.href(), &self.current);
    }

    /// Writes the current entry, with this address, into the browser's history.
    pub fn write(&self, hash: &str) {
        history::replace(hash, &self.current);
    }

    /// Updates `current` after the browser has moved to another entry. Returns the old entry.
    pub fn follow_browser(&mut self) -> HistoryEntry {
        // An entry that a link has just made has no state yet.
        let new = HistoryEntry { index: self.current.index + 1, note: String::new() };
        self.came_from = None;
        std::mem::replace(&mut self.current, history::entry().unwrap_or(new))
    }
}
