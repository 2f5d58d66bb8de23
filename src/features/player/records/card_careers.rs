//! The cards' career figures in one club. The club writes this record, which outlasts the club.

use std::collections::BTreeMap;

use serde::{Deserialize, Serialize};
use serde_with::serde_as;

use crate::rules::player::{CareerFigure, CareerFigures};
use crate::storage::{AsList, Id, Record};

#[serde_as]
#[derive(Clone, Debug, PartialEq, Eq, Deserialize, Serialize)]
pub struct CardCareers {
    #[serde(rename = "id", skip_serializing)]
    pub club: Id,
    /// Keyed by [`super::SavedPlayer::original`].
    #[serde_as(as = "BTreeMap<_, AsList>")]
    pub cards: BTreeMap<Id, CareerFigures>,
}

/// The titles and awards shown as medals on a card.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct Honours {
    pub titles: u16,
    pub awards: u16,
}

impl CardCareers {
    pub fn matches(&self) -> usize {
        self.cards.values().map(|figures| usize::from(figures[CareerFigure::Matches])).sum()
    }
}

impl Record for CardCareers {
    const KIND: &'static str = "card-careers";
    type Key = Id;

    fn key(&self) -> Id {
        self.club
    }
}
