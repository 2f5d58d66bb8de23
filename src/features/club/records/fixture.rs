//! A match of five-a-side. It is stored as its link, with how much of it has been watched.

use serde::{Deserialize, Serialize};
use serde_json::Value;

use super::{ClubQueries, card_of};
use crate::features::club::link::Replay;
use crate::rules::club::{FULL_TIME, HALF_TIME, Side};
use crate::storage::{
    Counter, Id, Import, LinkError, Now, Record, RecordError, Setting, StorageFull, Store, bad,
    deserialize, parse_ids,
};

pub const FAST_MATCHES: Setting<bool> = Setting::new("fast-matches").since(2);

pub const MATCHES_MERGED: Counter = Counter(SavedMatch::KIND);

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
pub struct MatchJson {
    code: String,
    /// The saved player that each of the home side's is a copy of, if any.
    cards: Vec<Option<String>>,
    began: u32,
    watched: u16,
}

impl Record for SavedMatch {
    const KIND: &'static str = "match";
    type Key = Id;
    type Json = MatchJson;

    fn key(&self) -> Id {
        self.id()
    }

    fn version(&self) -> u32 {
        2
    }

    fn read(id: Id, json: &Value) -> Result<Self, RecordError> {
        let fields: MatchJson = deserialize(json)?;
        let mut replay = match Replay::read_begun(&fields.code) {
            Ok(replay) if replay.id() == id => replay,
            Err(LinkError::UnknownVersion) => return Err(RecordError::Newer),
            _ => return Err(bad("code")),
        };
        let cards = parse_ids(&fields.cards, "cards")?;
        replay.game.set_cards(cards.into_iter().map(|card| card.map(Id::bits)));
        let saved = Self { replay, began: fields.began, watched: fields.watched };
        if saved.watched <= saved.replay.game.last_minute() {
            Ok(saved)
        } else {
            Err(bad("watched"))
        }
    }

    fn write(&self) -> Self::Json {
        let Self { replay, began, watched } = self;
        let cards =
            replay.game.players(Side::Home).map(|player| Some(card_of(player)?.to_string()));
        MatchJson { code: replay.code(), cards: cards.collect(), began: *began, watched: *watched }
    }

    /// The one that is further on stands, so a match that is over here stays as it ended.
    fn import(&self, store: &Store, import: &mut Import) -> Result<(), StorageFull> {
        if store.saved_match(self.id()).is_none_or(|ours| self.is_ahead_of(&ours)) {
            store.try_put(self)?;
            import.report.add(MATCHES_MERGED, 1);
        }
        Ok(())
    }

    fn recover(self, lost: Self, store: &Store, _: Now) {
        if lost.is_ahead_of(&self) {
            store.put(&lost);
        }
    }
}
