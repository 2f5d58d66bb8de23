//! A finished player. The rating is never saved: it is worked out from the checked values.

use enum_map::EnumMap;
use serde::{Deserialize, Serialize};
use serde_with::serde_as;

use super::{Extras, Look};
use crate::features::player::migrate;
use crate::rules::colour::Colour;
use crate::rules::name::Name;
use crate::rules::player::{
    ANY_AGE, Attribute, Build, Draw, Identity, Player, Position, Stat, Stats, Tenths,
};
use crate::storage::{AsList, CRC_32, Id, InvalidField, Record, Upgrade, is_default, json};

/// After this many edits, an old backup looks like a conflicting version, and both are kept.
const ANCESTORS_KEPT: usize = 40;

#[derive(Clone, Debug, PartialEq, Eq, Deserialize, Serialize)]
#[serde(try_from = "StoredPlayer", into = "StoredPlayer")]
pub struct SavedPlayer {
    pub id: Id,
    pub player: Player,
    pub look: Look,
    /// When the player last changed, in seconds.
    pub saved: u32,
    /// The [`SavedPlayer::fingerprint`] of each earlier version, oldest first. An import uses them
    /// to tell "edited on the other phone" from "edited on both phones".
    pub ancestors: Vec<u32>,
    /// The id of the original, if this player was kept as a second version of it.
    pub twin_of: Option<Id>,
}

impl SavedPlayer {
    pub fn new(id: Id, player: Player, look: Look, saved: u32) -> Self {
        Self { id, player, look, saved, ancestors: Vec::new(), twin_of: None }
    }

    /// The rating to show and to sort by. `None` for a keepsake.
    pub fn shown_rating(&self) -> Option<Tenths> {
        (!self.look.extras.keepsake).then(|| self.player.rating().overall)
    }

    /// The id shared by every version of this player.
    pub fn original(&self) -> Id {
        self.twin_of.unwrap_or(self.id)
    }

    /// A copy of this player under a new `id`, marked as another version of the original.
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

    /// A checksum of the player, their look and the time of saving. The id is not included.
    pub fn fingerprint(&self) -> u32 {
        let without_ancestors =
            StoredPlayer { ancestors: None, twin_of: None, ..self.clone().into() };
        CRC_32.checksum(json::to_string(&without_ancestors).as_bytes())
    }
}

impl Record for SavedPlayer {
    const KIND: &'static str = "player";
    const UPGRADE: Option<Upgrade> = Some(migrate::check_age);
    type Key = Id;

    fn key(&self) -> Id {
        self.id
    }
}

/// A player before the rules have checked them. [`SavedPlayer::fingerprint`] is a checksum of these
/// fields, so their order can never change, and a new field must be left out at its default.
#[serde_as]
#[derive(Deserialize, Serialize)]
struct StoredPlayer {
    #[serde(skip_serializing)]
    id: Id,
    name: Name,
    /// The field may be `null`, but may not be missing.
    #[serde(deserialize_with = "Option::deserialize")]
    age: Option<u16>,
    number: u16,
    position: Position,
    total: u16,
    luck: u32,
    #[serde_as(as = "AsList")]
    attributes: EnumMap<Attribute, u16>,
    #[serde_as(as = "AsList")]
    stats: EnumMap<Stat, u16>,
    simulated: bool,
    shirt: Colour,
    trim: Colour,
    #[serde(skip_serializing_if = "Option::is_none")]
    photo: Option<Id>,
    /// Whether the total was typed.
    #[serde(default, skip_serializing_if = "is_default")]
    chosen: bool,
    #[serde(default, skip_serializing_if = "is_default")]
    card: Extras,
    saved: u32,
    #[serde(skip_serializing_if = "Option::is_none")]
    ancestors: Option<Vec<u32>>,
    #[serde(skip_serializing_if = "Option::is_none")]
    twin_of: Option<Id>,
}

impl TryFrom<StoredPlayer> for SavedPlayer {
    type Error = InvalidField;

    fn try_from(stored: StoredPlayer) -> Result<Self, InvalidField> {
        if stored.age.is_some_and(|age| ANY_AGE.check(age).is_err()) {
            return Err("age");
        }
        let identity = Identity::new(stored.name, stored.age, stored.number).ok_or("number")?;
        let draw = Draw::new(stored.total, stored.luck).ok_or("total")?.chosen(stored.chosen);
        let build = Build::new(stored.position, draw, stored.attributes)
            .map_err(|group| group.into_str())?;
        let stats = Stats::new(stored.stats).map_err(|stat| stat.into_str())?;
        Ok(Self {
            id: stored.id,
            player: Player::new(identity, build, stats, stored.simulated).ok_or("stats")?,
            look: Look {
                shirt: stored.shirt,
                trim: stored.trim,
                photo: stored.photo,
                extras: stored.card,
            },
            saved: stored.saved,
            ancestors: stored.ancestors.ok_or("ancestors")?,
            twin_of: stored.twin_of,
        })
    }
}

impl From<SavedPlayer> for StoredPlayer {
    fn from(SavedPlayer { id, player, look, saved, ancestors, twin_of }: SavedPlayer) -> Self {
        let draw = player.build().draw();
        Self {
            id,
            name: player.identity().to_name(),
            age: player.identity().age(),
            number: player.identity().number(),
            position: player.build().position(),
            total: draw.total(),
            luck: draw.seed(),
            attributes: player.build().values(),
            stats: player.stats().values(),
            simulated: player.simulated(),
            shirt: look.shirt,
            trim: look.trim,
            photo: look.photo,
            chosen: draw.is_chosen(),
            card: look.extras,
            saved,
            ancestors: Some(ancestors),
            twin_of,
        }
    }
}
