//! A club's members and recruits as they are stored, before the rules have checked them.

use enum_map::EnumMap;
use serde::{Deserialize, Serialize};
use serde_with::serde_as;

use super::Member;
use crate::rules::club::{Earnings, Footballer, Training};
use crate::rules::name::Name;
use crate::rules::player::{Attribute, Build, CareerFigures, Draw, NUMBER_BOUNDS, Position};
use crate::storage::{AsList, Id, InvalidField, is_default};

/// A member who has not played has only their `start`.
#[serde_as]
#[derive(Deserialize, Serialize)]
pub(super) struct StoredMember {
    start: u16,
    #[serde(default, skip_serializing_if = "is_default")]
    spent: u16,
    #[serde_as(as = "AsList")]
    #[serde(default, skip_serializing_if = "is_default")]
    gains: EnumMap<Attribute, u16>,
    #[serde(default, skip_serializing_if = "is_default")]
    earned: u16,
    #[serde_as(as = "AsList")]
    #[serde(default, skip_serializing_if = "is_default")]
    career: CareerFigures,
}

impl TryFrom<StoredMember> for Member {
    type Error = InvalidField;

    fn try_from(stored: StoredMember) -> Result<Self, InvalidField> {
        Ok(Self {
            training: Training::new(stored.start, stored.spent, stored.gains).ok_or("spent")?,
            earned: Earnings { points: stored.earned, figures: stored.career },
        })
    }
}

impl From<Member> for StoredMember {
    fn from(Member { training, earned }: Member) -> Self {
        Self {
            start: training.start(),
            spent: training.spent(),
            gains: training.gains(),
            earned: earned.points,
            career: earned.figures,
        }
    }
}

#[serde_as]
#[derive(Deserialize, Serialize)]
pub(super) struct StoredRecruit {
    id: Id,
    name: Name,
    number: u16,
    position: Position,
    #[serde_as(as = "AsList")]
    attributes: EnumMap<Attribute, u16>,
}

impl TryFrom<StoredRecruit> for Footballer {
    type Error = InvalidField;

    fn try_from(stored: StoredRecruit) -> Result<Self, InvalidField> {
        let total = stored.attributes.values().copied().fold(0, u16::saturating_add);
        let draw = Draw::new(total, 0).ok_or("attributes")?;
        Ok(Self {
            name: stored.name,
            number: NUMBER_BOUNDS.check(stored.number).or(Err("number"))?,
            build: Build::new(stored.position, draw, stored.attributes).or(Err("attributes"))?,
            card: Some(stored.id.bits()),
        })
    }
}

impl From<Footballer> for StoredRecruit {
    fn from(Footballer { name, number, build, card }: Footballer) -> Self {
        let id = Id::from_bits(card.unwrap_or_default());
        Self { id, name, number, position: build.position(), attributes: build.values() }
    }
}
