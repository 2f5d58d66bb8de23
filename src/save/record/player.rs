//! A finished player. The rating is never saved: it is worked out from the checked values.

use enum_map::EnumMap;
use serde::{Deserialize, Serialize};

use super::error::{bad, parse};
use super::look::CardJson;
use super::{Look, RecordError};
use crate::rules::player::{AGE_BOUNDS, Build, Draw, Identity, Player, Stats};
use crate::save::{CRC_32, Id, json};

/// Past this many edits an old backup looks like a rival version, and both are kept.
const ANCESTORS_KEPT: usize = 40;

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct SavedPlayer {
    pub id: Id,
    pub player: Player,
    pub look: Look,
    /// When it last changed, in seconds.
    pub saved: u32,
    /// The [`SavedPlayer::version`]s that this one was edited from, oldest first. They let an
    /// import tell "edited there" from "edited on both phones".
    pub ancestors: Vec<u32>,
}

impl SavedPlayer {
    pub fn new(id: Id, player: Player, look: Look, saved: u32) -> Self {
        Self { id, player, look, saved, ancestors: Vec::new() }
    }

    pub fn edited(mut self, player: Player, look: Look, saved: u32) -> Self {
        if self.player == player && self.look == look {
            return self;
        }
        self.ancestors.push(self.version());
        if self.ancestors.len() > ANCESTORS_KEPT {
            self.ancestors.remove(0);
        }
        Self { player, look, saved, ..self }
    }

    /// A fingerprint of the player and the time it was saved, whatever its id.
    pub fn version(&self) -> u32 {
        let without_ancestors = PlayerJson { ancestors: None, ..self.into() };
        CRC_32.checksum(json::to_string(&without_ancestors).as_bytes())
    }
}

/// [`SavedPlayer::version`] is a checksum of these fields, so their order can never change.
#[derive(Deserialize, Serialize)]
pub(super) struct PlayerJson {
    name: String,
    age: u16,
    number: u16,
    position: String,
    total: u16,
    luck: u32,
    attributes: [u16; 16],
    stats: [u16; 6],
    simulated: bool,
    shirt: String,
    trim: String,
    #[serde(skip_serializing_if = "Option::is_none")]
    photo: Option<String>,
    #[serde(default, skip_serializing_if = "std::ops::Not::not")]
    chosen: bool,
    #[serde(skip_serializing_if = "Option::is_none")]
    card: Option<CardJson>,
    saved: u32,
    #[serde(skip_serializing_if = "Option::is_none")]
    ancestors: Option<Vec<u32>>,
}

impl PlayerJson {
    pub(super) fn check(self, id: Id) -> Result<SavedPlayer, RecordError> {
        let age = AGE_BOUNDS.check(self.age).map_err(|_| bad("age"))?;
        let identity = Identity::new(parse(&self.name, "name")?, age, self.number);
        let draw =
            Draw::new(self.total, self.luck).ok_or_else(|| bad("total"))?.chosen(self.chosen);
        let build = Build::new(
            parse(&self.position, "position")?,
            draw,
            EnumMap::from_array(self.attributes),
        );
        let player = Player::new(
            identity.ok_or_else(|| bad("number"))?,
            build.map_err(RecordError::Budget)?,
            Stats::new(EnumMap::from_array(self.stats)).map_err(|stat| bad(stat.into_str()))?,
            self.simulated,
        );
        Ok(SavedPlayer {
            id,
            player: player.ok_or_else(|| bad("stats"))?,
            look: Look::check(&self.shirt, &self.trim, self.photo.as_deref(), self.card)?,
            saved: self.saved,
            ancestors: self.ancestors.ok_or_else(|| bad("ancestors"))?,
        })
    }
}

impl From<&SavedPlayer> for PlayerJson {
    fn from(SavedPlayer { player, look, saved, ancestors, .. }: &SavedPlayer) -> Self {
        let Player { identity, build, stats, simulated } = player;
        Self {
            name: identity.name().to_owned(),
            age: identity.age(),
            number: identity.number(),
            position: build.position().into_str().to_owned(),
            total: build.draw().total(),
            luck: build.draw().seed(),
            attributes: build.values().into_array(),
            stats: stats.values().into_array(),
            simulated: *simulated,
            shirt: look.shirt.to_string(),
            trim: look.trim.to_string(),
            photo: look.photo.map(|photo| photo.to_string()),
            chosen: build.draw().is_chosen(),
            card: look.card_json(),
            saved: *saved,
            ancestors: Some(ancestors.clone()),
        }
    }
}
