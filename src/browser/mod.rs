//! What no library covers of the browser. It holds no rule, and a refusal is never a panic.

pub mod audio;
pub mod canvas;
pub mod clock;
pub mod entropy;
pub mod files;
pub mod history;
pub mod images;
pub mod locale;
pub mod page;
pub mod photos;
pub mod pixels;
pub mod session;
pub mod share;
pub mod storage;
pub mod wake_lock;
