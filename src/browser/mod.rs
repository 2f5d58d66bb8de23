//! Wrappers for browser APIs that no library covers. They hold no rule, and never panic if refused.

pub mod audio;
pub mod canvas;
pub mod clock;
pub mod entropy;
pub mod events;
pub mod files;
pub mod history;
pub mod images;
pub mod locale;
pub mod page;
pub mod persistence;
pub mod photos;
pub mod pixels;
pub mod session;
pub mod share;
pub mod storage;
pub mod styles;
pub mod wake_lock;
