//! The key-value backend that stores the records' texts.

/// Other sites share the origin, so the app only ever touches keys that start with this.
pub(super) const PREFIX: &str = "sur-cent:";

/// `localStorage`, or a stand-in for it.
pub trait Backend {
    fn get(&self, key: &str) -> Option<String>;
    /// False if the storage is blocked or full.
    fn set(&self, key: &str, text: &str) -> bool;
    fn remove(&self, key: &str);
    fn keys(&self) -> Vec<String>;
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, thiserror::Error)]
#[error("storage is full or blocked")]
pub struct StorageFull;
