//! What the app remembers.

mod settings;

pub use settings::{Language, Settings, Theme};
