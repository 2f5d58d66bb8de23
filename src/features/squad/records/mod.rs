//! What the squad stores besides its players.

mod last_import;
mod order;
mod pending;

pub use self::last_import::{LastImport, LastImportJson, ONE_TOTAL};
pub use self::order::{SQUAD_ORDER, SquadOrder};
pub use self::pending::{PENDING, Pending};
