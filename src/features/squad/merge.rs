//! Merges what a coach decided on another phone.

use super::records::RememberedName;
use crate::storage::{Records, Store};

/// Adds the names that this phone has decided nothing about, and returns how many.
pub fn merge_backup(store: &Store, backup: &Store) -> usize {
    let mut added = 0;
    for name in backup.table::<RememberedName>().iter() {
        if !store.has::<RememberedName>(name.checksum) {
            store.put(name);
            added += 1;
        }
    }
    added
}
