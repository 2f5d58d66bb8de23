//! A finished player. The rating is never saved: it is worked out from the checked values.

use super::{Fault, Fields, Look, Writer};
use crate::rules::Keyed;
use crate::rules::player::{
    AGE_BOUNDS, Build, Draw, Identity, NUMBER_BOUNDS, Player, Position, Stats,
};
use crate::save::Id;
use crate::save::checksum::crc32;
use crate::save::json::Json;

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
        let mut out = Writer::default();
        self.write_version(&mut out);
        crc32(out.finish().to_string().as_bytes())
    }

    pub(super) fn read(fields: Fields) -> Result<Self, Fault> {
        let (age, number) =
            (fields.within("age", AGE_BOUNDS)?, fields.within("number", NUMBER_BOUNDS)?);
        let (position, draw) = read_basis(fields)?;
        let player = Player::new(
            Identity::new(fields.name("name")?, age, number).ok_or(Fault::Field("age"))?,
            Build::new(position, draw, fields.array("attributes")?).map_err(Fault::Budget)?,
            Stats::new(fields.array("stats")?).map_err(|stat| Fault::Field(stat.key()))?,
            fields.flag("simulated")?,
        );
        let player = player.ok_or(Fault::Field("stats"))?;
        let mut saved =
            Self::new(fields.id("id")?, player, Look::read(fields)?, fields.number("saved")?);
        for version in fields.list("ancestors")? {
            saved.ancestors.push(version.as_number().ok_or(Fault::Field("ancestors"))?);
        }
        Ok(saved)
    }

    pub(super) fn write(&self, out: &mut Writer) {
        self.write_version(out);
        out.json(
            "ancestors",
            Json::List(self.ancestors.iter().map(|each| Json::Number(*each)).collect()),
        );
    }

    fn write_version(&self, out: &mut Writer) {
        let Player { identity, build, stats, simulated } = &self.player;
        out.text("name", identity.name())
            .number("age", identity.age())
            .number("number", identity.number());
        write_basis(build.position(), build.draw(), out);
        out.smalls("attributes", &build.values())
            .smalls("stats", &stats.values())
            .flag("simulated", *simulated);
        self.look.write(out);
        out.number("saved", self.saved);
    }
}

/// What sets the budgets. A draft has it too.
pub(super) fn read_basis(fields: Fields) -> Result<(Position, Draw), Fault> {
    let draw = Draw::new(fields.small("total")?, fields.number("luck")?);
    Ok((fields.choice("position")?, draw.ok_or(Fault::Field("total"))?))
}

pub(super) fn write_basis(position: Position, draw: Draw, out: &mut Writer) {
    out.text("position", position.key()).number("total", draw.total()).number("luck", draw.luck());
}
