//! A match of five-a-side. It is stored as its link, with how much of it has been watched.

use serde::{Deserialize, Serialize};

use super::RecordError;
use super::error::{bad, parse_ids};
use crate::rules::club::{FULL_TIME, HALF_TIME, Side};
use crate::save::Id;
use crate::save::link::{LinkError, Replay};

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct SavedMatch {
    pub replay: Replay,
    /// In seconds.
    pub began: u32,
    /// The minutes that have been seen in full.
    pub watched: u16,
}

impl SavedMatch {
    pub fn id(&self) -> Id {
        self.replay.id()
    }

    pub fn is_over(&self) -> bool {
        self.watched == FULL_TIME
    }

    pub fn is_half_time(&self) -> bool {
        self.watched == HALF_TIME && !self.replay.game.has_second_half()
    }

    /// All that is decided has been seen.
    pub fn is_at_a_whistle(&self) -> bool {
        self.watched == self.replay.game.last_minute()
    }

    pub fn is_ahead_of(&self, other: &Self) -> bool {
        let progress = |saved: &Self| (saved.replay.game.last_minute(), saved.watched);
        progress(self) > progress(other)
    }
}

#[derive(Deserialize, Serialize)]
pub(super) struct MatchJson {
    code: String,
    /// The saved player that each of the home side's is a copy of, if any.
    cards: Vec<Option<String>>,
    began: u32,
    watched: u16,
}

impl MatchJson {
    pub(super) fn check(self, id: Id) -> Result<SavedMatch, RecordError> {
        let mut replay = match Replay::read_begun(&self.code) {
            Ok(replay) if replay.id() == id => replay,
            Err(LinkError::UnknownVersion) => return Err(RecordError::Newer),
            _ => return Err(bad("code")),
        };
        let cards = parse_ids(&self.cards, "cards")?;
        replay.game.set_cards(cards.into_iter().map(|card| card.map(Id::bits)));
        let saved = SavedMatch { replay, began: self.began, watched: self.watched };
        if saved.watched <= saved.replay.game.last_minute() {
            Ok(saved)
        } else {
            Err(bad("watched"))
        }
    }
}

impl From<&SavedMatch> for MatchJson {
    fn from(SavedMatch { replay, began, watched }: &SavedMatch) -> Self {
        let cards =
            replay.game.players(Side::Home).map(|player| Some(Id::of_card(player)?.to_string()));
        Self { code: replay.code(), cards: cards.collect(), began: *began, watched: *watched }
    }
}
