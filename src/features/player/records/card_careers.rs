//! The cards' careers and training in one club. The club writes this record, which outlasts the club.

use std::collections::BTreeMap;

use serde::{Deserialize, Serialize};
use serde_with::{TryFromInto, serde_as};

use crate::rules::club::{Attributes, Training};
use crate::rules::player::{CareerFigure, CareerFigures};
use crate::storage::{AsList, Id, InvalidField, Record};

#[serde_as]
#[derive(Clone, Debug, PartialEq, Eq, Deserialize, Serialize)]
pub struct CardCareers {
    #[serde(rename = "id", skip_serializing)]
    pub club: Id,
    /// Keyed by [`super::SavedPlayer::original`].
    #[serde_as(as = "BTreeMap<_, AsList>")]
    pub cards: BTreeMap<Id, CareerFigures>,
    /// A card that is missing here is at its starting level.
    #[serde_as(as = "BTreeMap<_, TryFromInto<StoredTraining>>")]
    #[serde(default, skip_serializing_if = "BTreeMap::is_empty")]
    pub training: BTreeMap<Id, Training>,
}

#[serde_as]
#[derive(Deserialize, Serialize)]
struct StoredTraining {
    start: u16,
    spent: u16,
    #[serde_as(as = "AsList")]
    gains: Attributes,
}

impl TryFrom<StoredTraining> for Training {
    type Error = InvalidField;

    fn try_from(stored: StoredTraining) -> Result<Self, InvalidField> {
        Self::new(stored.start, stored.spent, stored.gains).ok_or("spent")
    }
}

impl From<Training> for StoredTraining {
    fn from(training: Training) -> Self {
        Self { start: training.start(), spent: training.spent(), gains: training.gains() }
    }
}

impl CardCareers {
    /// The matches played, then the training points spent.
    pub fn progress(&self) -> (usize, usize) {
        let matches = self.cards.values().map(|figures| figures[CareerFigure::Matches]);
        let points = self.training.values().map(|training| training.spent());
        (matches.map(usize::from).sum(), points.map(usize::from).sum())
    }
}

impl Record for CardCareers {
    const KIND: &'static str = "card-careers";
    type Key = Id;

    fn key(&self) -> Id {
        self.club
    }
}
