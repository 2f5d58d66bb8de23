//! A finished player. The rating is never saved: it is worked out from the checked values.

use enum_map::EnumMap;
use serde::{Deserialize, Serialize};
use serde_json::Value;

use super::Look;
use super::common_json::{BudgetJson, LookJson};
use super::merge::{merge_player, prepare_players};
use crate::rules::player::{AGE_BOUNDS, ANY_AGE, Build, Identity, Player, Stats, Tenths};
use crate::storage::{
    CRC_32, Id, Import, Record, RecordError, Store, bad, deserialize, json, parse,
};

/// Past this many edits an old backup looks like a rival version, and both are kept.
const ANCESTORS_KEPT: usize = 40;

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct SavedPlayer {
    pub id: Id,
    pub player: Player,
    pub look: Look,
    /// When it last changed, in seconds.
    pub saved: u32,
    /// The [`SavedPlayer::fingerprint`]s that this one was edited from, oldest first. They let an
    /// import tell "edited there" from "edited on both phones".
    pub ancestors: Vec<u32>,
    /// The player that this is another version of, when both were kept.
    pub twin_of: Option<Id>,
}

impl SavedPlayer {
    pub fn new(id: Id, player: Player, look: Look, saved: u32) -> Self {
        Self { id, player, look, saved, ancestors: Vec::new(), twin_of: None }
    }

    /// A keepsake has none to show, or to be ranked by.
    pub fn shown_rating(&self) -> Option<Tenths> {
        (!self.look.extras.keepsake).then(|| self.player.rating().overall)
    }

    /// What every version of one player has in common.
    pub fn original(&self) -> Id {
        self.twin_of.unwrap_or(self.id)
    }

    /// This version, to be kept beside the one that has its id.
    pub fn as_twin(&self, id: Id) -> Self {
        Self { id, twin_of: Some(self.original()), ..self.clone() }
    }

    pub fn edited(mut self, player: Player, look: Look, saved: u32) -> Self {
        if self.player == player && self.look == look {
            return self;
        }
        self.ancestors.push(self.fingerprint());
        if self.ancestors.len() > ANCESTORS_KEPT {
            self.ancestors.remove(0);
        }
        Self { player, look, saved, ..self }
    }

    /// A checksum of the player and the time it was saved, whatever its id.
    pub fn fingerprint(&self) -> u32 {
        let without_ancestors = PlayerJson { ancestors: None, twin_of: None, ..self.write() };
        CRC_32.checksum(json::to_string(&without_ancestors).as_bytes())
    }
}

/// [`SavedPlayer::fingerprint`] is a checksum of these fields, so their order can never change.
#[derive(Deserialize, Serialize)]
pub struct PlayerJson {
    name: String,
    age: Option<u16>,
    number: u16,
    #[serde(flatten, skip_deserializing)]
    budget: BudgetJson,
    attributes: [u16; 16],
    stats: [u16; 6],
    simulated: bool,

    #[serde(flatten, skip_deserializing)]
    look: LookJson,
    saved: u32,
    #[serde(skip_serializing_if = "Option::is_none")]
    ancestors: Option<Vec<u32>>,
    #[serde(skip_serializing_if = "Option::is_none")]
    twin_of: Option<String>,
}

impl Record for SavedPlayer {
    const KIND: &'static str = "player";
    type Key = Id;
    type Json = PlayerJson;

    fn key(&self) -> Id {
        self.id
    }

    fn version(&self) -> u32 {
        match self.twin_of {
            Some(_) => 3,
            None if !self.player.identity.has_exercise_age() => 3,
            None if self.look.has_extras() || self.player.build.draw().is_chosen() => 2,
            None => 1,
        }
    }

    fn read(id: Id, json: &Value) -> Result<Self, RecordError> {
        let fields: PlayerJson = deserialize(json)?;
        let look: LookJson = deserialize(json)?;
        let (position, draw) = deserialize::<BudgetJson>(json)?.check(&look)?;
        let is_allowed = match fields.age {
            Some(age) if json["v"].as_u64() >= Some(3) => ANY_AGE.check(age).is_ok(),
            Some(age) => AGE_BOUNDS.check(age).is_ok(),
            None => json["v"].as_u64() >= Some(3) && json.get("age").is_some(),
        };
        let age = is_allowed.then_some(fields.age).ok_or_else(|| bad("age"))?;
        let identity = Identity::new(parse(&fields.name, "name")?, age, fields.number);

        let build = Build::new(position, draw, EnumMap::from_array(fields.attributes));
        let player = Player::new(
            identity.ok_or_else(|| bad("number"))?,
            build.map_err(|group| RecordError::Sum(group.into_str()))?,
            Stats::new(EnumMap::from_array(fields.stats)).map_err(|stat| bad(stat.into_str()))?,
            fields.simulated,
        );
        Ok(Self {
            id,
            player: player.ok_or_else(|| bad("stats"))?,
            look: look.check()?,
            saved: fields.saved,
            ancestors: fields.ancestors.ok_or_else(|| bad("ancestors"))?,
            twin_of: fields.twin_of.map(|id| parse(&id, "twin_of")).transpose()?,
        })
    }

    fn write(&self) -> Self::Json {
        let Self { player, look, saved, ancestors, .. } = self;
        let Player { identity, build, stats, simulated } = player;
        PlayerJson {
            name: identity.name().to_owned(),
            age: identity.age(),
            number: identity.number(),
            budget: BudgetJson::new(build.position(), build.draw()),
            attributes: build.values().into_array(),
            stats: stats.values().into_array(),
            simulated: *simulated,
            look: LookJson::new(look, build.draw()),
            saved: *saved,
            ancestors: Some(ancestors.clone()),
            twin_of: self.twin_of.map(|id| id.to_string()),
        }
    }

    fn photo(&self) -> Option<Id> {
        self.look.photo
    }

    fn prepare_import(store: &Store, import: &mut Import) {
        prepare_players(store, import);
    }

    fn import(&self, store: &Store, import: &mut Import) {
        merge_player(store, import, self);
    }
}
