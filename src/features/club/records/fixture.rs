//! A match of five-a-side. It is stored as its link, with how much of it has been watched.

use serde::{Deserialize, Serialize};
use serde_json::Value;

use super::merge::merge_match;
use super::{ClubQueries, SavedClub, card_of};
use crate::features::club::commands::put_match;
use crate::features::club::link::Replay;
use crate::rules::club::{Chance, FULL_TIME, HALF_TIME, PLACES, Plan, Side};
use crate::storage::{
    Id, Import, LinkError, Now, Record, RecordError, Setting, Store, bad, deserialize, parse_ids,
};

pub const FAST_MATCHES: Setting<bool> = Setting::new("fast-matches").since(2);
/// Play does not stop for our shots, and the odds settle them.
pub const WATCH_ONLY: Setting<bool> = Setting::new("watch-only").since(3);
/// The match link that was left half-way, and the minutes seen of it.
pub const BOOKMARK: Setting<Option<(Id, u16)>> = Setting::spelt(
    "replay",
    |text| {
        let (id, minute) = text?.split_once(' ')?;
        Some((id.parse().ok()?, minute.parse().ok().filter(|minute| *minute < FULL_TIME)?))
    },
    |bookmark| bookmark.map(|(id, minute)| format!("{id} {minute}")).unwrap_or_default(),
)
.since(3);

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct SavedMatch {
    pub replay: Replay,
    /// In seconds.
    pub began: u32,
    /// The minutes that have been seen in full.
    pub watched: u16,
    /// A friendly whose link has not gone back to the friend yet.
    pub is_unsent: bool,
    /// What is picked at half-time, until the second half begins.
    pub pick: Option<HalfTimePick>,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum HalfTimePick {
    Plan(Plan),
    /// No `card` is the reserve.
    Substitute {
        place: usize,
        card: Option<Id>,
    },
}

impl HalfTimePick {
    /// A plan, or a place and the card that takes it.
    fn text(self) -> String {
        match self {
            Self::Plan(plan) => plan.into_str().to_owned(),
            Self::Substitute { place, card: None } => place.to_string(),
            Self::Substitute { place, card: Some(card) } => format!("{place} {card}"),
        }
    }

    fn read(text: &str) -> Option<Self> {
        let (place, card) = match text.split_once(' ') {
            Some((place, card)) => (place, Some(card.parse().ok()?)),
            None => (text, None),
        };
        let place = place.parse().ok().filter(|place| *place < PLACES);
        place
            .map(|place| Self::Substitute { place, card })
            .or_else(|| text.parse().ok().map(Self::Plan))
    }
}

impl SavedMatch {
    pub fn new(replay: Replay, began: u32) -> Self {
        Self { replay, began, watched: 0, is_unsent: false, pick: None }
    }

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

    /// A shot that can still be aimed: it is not over, and play has not gone past it.
    pub fn open_chance(&self, minute: u16) -> Option<Chance> {
        let game = &self.replay.game;
        let has_passed =
            minute <= self.watched || game.aiming()?.aims.get(&minute).is_some_and(Vec::is_empty);
        game.chance(minute).filter(|chance| !has_passed && chance.shot.outcome().is_none())
    }

    pub fn is_ahead_of(&self, other: &Self) -> bool {
        let progress = |saved: &Self| {
            let aiming = saved.replay.game.aiming().filter(|_| !saved.is_over());
            let last_shot = aiming.and_then(|aiming| aiming.aims.last_key_value());
            let touches = last_shot.filter(|(minute, _)| **minute > saved.watched);
            (saved.replay.game.last_minute(), saved.watched, touches.map(|(_, aims)| aims.len()))
        };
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
    #[serde(default, skip_serializing_if = "std::ops::Not::not")]
    unsent: bool,
    #[serde(skip_serializing_if = "Option::is_none")]
    pick: Option<String>,
}

impl Record for SavedMatch {
    const KIND: &'static str = "match";
    type Key = Id;
    type Json = MatchJson;

    fn key(&self) -> Id {
        self.id()
    }

    fn version(&self) -> u32 {
        if self.is_unsent || self.pick.is_some() { 3 } else { self.replay.version() }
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
        let pick = fields.pick.map(|text| HalfTimePick::read(&text).ok_or_else(|| bad("pick")));
        let saved = Self {
            replay,
            began: fields.began,
            watched: fields.watched,
            is_unsent: fields.unsent,
            pick: pick.transpose()?,
        };
        if saved.watched <= saved.replay.game.last_minute() {
            Ok(saved)
        } else {
            Err(bad("watched"))
        }
    }

    fn write(&self) -> Self::Json {
        let Self { replay, began, watched, is_unsent, pick } = self;
        let cards =
            replay.game.players(Side::Home).map(|player| Some(card_of(player)?.to_string()));
        MatchJson {
            code: replay.code(),
            cards: cards.collect(),
            began: *began,
            watched: *watched,
            unsent: *is_unsent,
            pick: pick.map(HalfTimePick::text),
        }
    }

    /// A league match comes with its club, whose season may have gone otherwise here.
    fn import(&self, store: &Store, import: &mut Import) {
        let has_club = || import.theirs::<SavedClub>().any(|club| club.id == self.replay.home);
        if self.replay.away.is_some() || !has_club() {
            merge_match(store, import, self);
        }
    }

    fn recover(self, lost: Self, store: &Store, _: Now) {
        // Taking up another career replaces matches on purpose.
        let is_set_aside = || {
            store
                .other_careers(lost.replay.home)
                .iter()
                .any(|other| other.career.matches.contains(&lost))
        };
        if lost.is_ahead_of(&self) && !is_set_aside() {
            put_match(store, &lost);
        }
    }
}
