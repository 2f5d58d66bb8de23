//! What the squad stores besides its players.

mod last_import;
mod order;
mod pending;
mod remembered_name;

pub use self::last_import::{LastImport, ONE_TOTAL};
pub use self::order::{SQUAD_ORDER, SquadOrder};
pub use self::pending::{PENDING, Pending};
pub use self::remembered_name::{Meaning, RememberedName};
