//! What each of a club's players works on in training.

use std::collections::BTreeMap;

use serde::{Deserialize, Serialize};

use super::MemberKey;
use crate::rules::club::Drill;

#[derive(Clone, Debug, Default, PartialEq, Eq, Deserialize, Serialize)]
pub struct Drills {
    /// A player who is missing here trains all round.
    pub chosen: BTreeMap<MemberKey, Drill>,
    /// Whether points wait for the manager, and are not spent after each match.
    pub is_manual: bool,
    /// When the manager last changed either, in seconds.
    pub decided: u32,
}
