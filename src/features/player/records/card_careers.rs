//! What the cards have done for one club. The club writes it, and it outlasts the club.

use std::collections::BTreeMap;

use serde::{Deserialize, Serialize};
use serde_json::Value;

use crate::rules::player::{CareerFigure, CareerFigures};
use crate::storage::{Id, Import, Record, RecordError, Records, Store, deserialize, parse};

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct CardCareers {
    pub club: Id,
    /// By [`super::SavedPlayer::original`].
    pub cards: BTreeMap<Id, CareerFigures>,
}

/// What a card is marked for.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct Honours {
    pub titles: u16,
    pub awards: u16,
}

impl CardCareers {
    fn matches(&self) -> usize {
        self.cards.values().map(|figures| usize::from(figures[CareerFigure::Matches])).sum()
    }
}

#[derive(Deserialize, Serialize)]
pub struct CardCareersJson {
    cards: BTreeMap<String, [u16; 7]>,
}

impl Record for CardCareers {
    const KIND: &'static str = "card-careers";
    type Key = Id;
    type Json = CardCareersJson;

    fn key(&self) -> Id {
        self.club
    }

    fn version(&self) -> u32 {
        3
    }

    fn read(club: Id, json: &Value) -> Result<Self, RecordError> {
        let mut cards = BTreeMap::new();
        for (card, figures) in deserialize::<CardCareersJson>(json)?.cards {
            cards.insert(parse(&card, "cards")?, CareerFigures::from_array(figures));
        }
        Ok(Self { club, cards })
    }

    fn write(&self) -> Self::Json {
        let cards =
            self.cards.iter().map(|(card, figures)| (card.to_string(), figures.into_array()));
        CardCareersJson { cards: cards.collect() }
    }

    /// The longer stands, and two are never added up. A club that is here then writes its own again.
    fn import(&self, store: &Store, _: &mut Import) {
        if store.get::<Self>(self.club).is_none_or(|ours| self.matches() > ours.matches()) {
            store.put(self);
        }
    }
}
