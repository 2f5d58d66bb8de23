//! A coach's screens, which work on the whole squad at once.

mod chooser;
mod columns;
mod entry;
mod headline;
mod import;
mod kit;
mod omitted;
mod pictures;
mod print;
mod questions;
mod roster_draft;
mod save_pdf;
mod season;
mod source;

pub use self::import::RosterImport;
pub use self::kit::TeamKit;
pub use self::print::Print;
pub use self::season::MatchFigures;
