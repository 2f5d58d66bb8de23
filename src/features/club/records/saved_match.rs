//! A match of five-a-side. It is stored as its link, with how much of it has been watched.

use std::fmt;
use std::str::FromStr;

use serde::{Deserialize, Serialize};
use serde_with::{DeserializeFromStr, SerializeDisplay};

use super::card_of;
use crate::features::club::link::Replay;
use crate::features::club::migrate;
use crate::rules::club::{Chance, FULL_TIME, HALF_TIME, PLACES, Plan, Side, Threat};
use crate::storage::{Id, InvalidField, Record, Setting, Upgrade, is_default};

pub const FAST_MATCHES: Setting<bool> = Setting::new("fast-matches");
/// When set, play does not stop for the user's shots, and chance decides them.
pub const WATCH_ONLY: Setting<bool> = Setting::new("watch-only");
/// The id of the replay that was left half-way, and the minutes watched.
pub const BOOKMARK: Setting<Option<(Id, u16)>> = Setting::custom(
    "replay",
    |text| {
        let (id, minute) = text?.split_once(' ')?;
        Some((id.parse().ok()?, minute.parse().ok().filter(|minute| *minute < FULL_TIME)?))
    },
    |bookmark| bookmark.map(|(id, minute)| format!("{id} {minute}")).unwrap_or_default(),
);

#[derive(Clone, Debug, PartialEq, Eq, Deserialize, Serialize)]
#[serde(try_from = "StoredMatch", into = "StoredMatch")]
pub struct SavedMatch {
    pub replay: Replay,
    /// When the match began, in seconds.
    pub began: u32,
    /// The minutes that have been seen in full.
    pub watched: u16,
    /// Whether this is a friendly whose link has not been sent back to the friend yet.
    pub is_unsent: bool,
    /// The manager's half-time choice, kept until the second half begins.
    pub pick: Option<HalfTimePick>,
}

/// Stored as a plan, or as a place and the id of the player who takes that place.
#[derive(Clone, Copy, Debug, PartialEq, Eq, DeserializeFromStr, SerializeDisplay)]
pub enum HalfTimePick {
    Plan(Plan),
    Substitute { place: usize, player: Id },
}

impl fmt::Display for HalfTimePick {
    fn fmt(&self, formatter: &mut fmt::Formatter) -> fmt::Result {
        match self {
            Self::Plan(plan) => write!(formatter, "{plan}"),
            Self::Substitute { place, player } => write!(formatter, "{place} {player}"),
        }
    }
}

impl FromStr for HalfTimePick {
    type Err = InvalidField;

    fn from_str(text: &str) -> Result<Self, InvalidField> {
        let Some((place, player)) = text.split_once(' ') else {
            return text.parse().map(Self::Plan).or(Err("plan"));
        };
        let place = place.parse().ok().filter(|place| *place < PLACES).ok_or("place")?;
        Ok(Self::Substitute { place, player: player.parse().or(Err("player"))? })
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

    /// Whether the match has been watched up to half-time or full time, and can go no further.
    pub fn is_at_a_whistle(&self) -> bool {
        self.watched == self.replay.game.last_minute()
    }

    /// Whether play has gone past the shot at `minute`, which can then no longer be played.
    fn has_passed(&self, minute: u16) -> bool {
        let aims = self.replay.game.aiming().and_then(|aiming| aiming.aims.get(&minute));
        minute <= self.watched || aims.is_some_and(Vec::is_empty)
    }

    /// The home shot at `minute`, if it can still be aimed.
    pub fn open_chance(&self, minute: u16) -> Option<Chance> {
        let chance = self.replay.game.chance(minute)?;
        (!self.has_passed(minute) && chance.shot.outcome().is_none()).then_some(chance)
    }

    /// The away shot at `minute`, if the gap can still be hidden.
    pub fn open_threat(&self, minute: u16) -> Option<Threat> {
        let threat = self.replay.game.threat(minute)?;
        (!self.has_passed(minute) && threat.shot.is_none()).then_some(threat)
    }

    pub fn is_ahead_of(&self, other: &Self) -> bool {
        let progress = |saved: &Self| {
            let aiming = if saved.is_over() { None } else { saved.replay.game.aiming() };
            let last_shot = aiming.and_then(|aiming| aiming.aims.last_key_value());
            let touches = last_shot.filter(|(minute, _)| **minute > saved.watched);
            (saved.replay.game.last_minute(), saved.watched, touches.map(|(_, aims)| aims.len()))
        };
        progress(self) > progress(other)
    }
}

impl Record for SavedMatch {
    const KIND: &'static str = "match";
    const UPGRADE: Option<Upgrade> = Some(migrate::upgrade_match);
    type Key = Id;

    fn key(&self) -> Id {
        self.id()
    }
}

#[derive(Deserialize, Serialize)]
struct StoredMatch {
    code: String,
    /// The ids of the home side's players, which a link does not carry.
    cards: Vec<Option<Id>>,
    began: u32,
    watched: u16,
    #[serde(default, skip_serializing_if = "is_default")]
    unsent: bool,
    #[serde(skip_serializing_if = "Option::is_none")]
    pick: Option<HalfTimePick>,
}

impl TryFrom<StoredMatch> for SavedMatch {
    type Error = InvalidField;

    fn try_from(stored: StoredMatch) -> Result<Self, InvalidField> {
        let StoredMatch { code, cards, began, watched, unsent, pick } = stored;
        let mut replay = Replay::read_begun(&code).or(Err("code"))?;
        replay.game.set_cards(cards.into_iter().map(|card| card.map(Id::bits)));
        if watched > replay.game.last_minute() {
            return Err("watched");
        }
        Ok(Self { replay, began, watched, is_unsent: unsent, pick })
    }
}

impl From<SavedMatch> for StoredMatch {
    fn from(SavedMatch { replay, began, watched, is_unsent, pick }: SavedMatch) -> Self {
        let cards = replay.game.players(Side::Home).map(card_of).collect();
        Self { code: replay.code(), cards, began, watched, unsent: is_unsent, pick }
    }
}
