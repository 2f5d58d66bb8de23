//! Thin wrappers on web-sys. They hold no rule, and a refusal by the browser is never a panic.

pub mod entropy;
pub mod events;
pub mod locale;
pub mod page;
pub mod share;
