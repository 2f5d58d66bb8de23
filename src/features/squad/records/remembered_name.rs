//! What a coach decided about a name in a list, kept for the next list.

use serde::{Deserialize, Serialize};
use serde_with::{DisplayFromStr, serde_as};

use crate::storage::{Id, Record};

#[serde_as]
#[derive(Clone, Debug, PartialEq, Eq, Deserialize, Serialize)]
pub struct RememberedName {
    /// The name itself is not stored: it may be an adult's, or a child's full legal name.
    #[serde_as(as = "DisplayFromStr")]
    #[serde(rename = "id", skip_serializing)]
    pub checksum: u32,
    pub meaning: Meaning,
    /// The import that stored it. Undoing that import forgets it.
    pub import: Id,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Deserialize, Serialize)]
#[serde(rename_all = "kebab-case")]
pub enum Meaning {
    Card(Id),
    LeftOut,
    /// The row had a fault when it was left out. Once the list mends it, it is a child again.
    LeftOutIfFaulty,
}

impl Record for RememberedName {
    const KIND: &'static str = "roster-name";

    type Key = u32;

    fn key(&self) -> u32 {
        self.checksum
    }
}
