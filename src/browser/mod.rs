//! Thin wrappers on web-sys. They hold no rule, and a refusal by the browser is never a panic.

pub mod backup_file;
pub mod canvas;
mod cleanup;
pub mod clock;
pub mod entropy;
pub mod events;
pub mod files;
pub mod images;
pub mod locale;
pub mod page;
pub mod photos;
pub mod share;
pub mod storage;
pub mod task;
