//! What the backup may know of the squad.

use super::records::{LastImport, ONE_TOTAL, PENDING, SQUAD_ORDER};
use super::roster::Spreadsheet;
use crate::storage::Kind;

/// What it stores besides the players.
pub const KINDS: &[Kind] = &[
    Kind::setting(SQUAD_ORDER),
    Kind::setting(ONE_TOTAL),
    Kind::setting(PENDING).not_exported(),
    Kind::of::<LastImport>(),
];

/// Whether a file that starts like this is a team's list.
pub fn is_a_roster(start: &str) -> bool {
    Spreadsheet::looks_like_one(start)
}
