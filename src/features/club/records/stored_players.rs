//! A club's members and recruits as they are stored, before the rules have checked them.

use enum_map::EnumMap;
use serde::{Deserialize, Serialize};
use serde_with::serde_as;

use super::Member;
use crate::rules::club::{Earnings, Footballer, Recruit, Talent, Training};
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
    #[serde(default, skip_serializing_if = "is_default")]
    talent: Talent,
}

impl TryFrom<StoredMember> for Member {
    type Error = InvalidField;

    fn try_from(stored: StoredMember) -> Result<Self, InvalidField> {
        Ok(Self {
            training: Training::new(stored.start, stored.spent, stored.gains).ok_or("spent")?,
            earned: Earnings { points: stored.earned, figures: stored.career },
            talent: stored.talent,
        })
    }
}

impl From<Member> for StoredMember {
    fn from(Member { training, earned, talent }: Member) -> Self {
        Self {
            start: training.start(),
            spent: training.spent(),
            gains: training.gains(),
            earned: earned.points,
            career: earned.figures,
            talent,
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
    /// Stored here while the recruit is on offer, and with the member once they are signed.
    #[serde(default, skip_serializing_if = "is_default")]
    talent: Talent,
}

impl TryFrom<StoredRecruit> for Footballer {
    type Error = InvalidField;

    fn try_from(stored: StoredRecruit) -> Result<Self, InvalidField> {
        let total = stored.attributes.values().copied().fold(0, u16::saturating_add);
        let draw = Draw::new(total, 0).ok_or("attributes")?;
        let number = NUMBER_BOUNDS.check(stored.number).or(Err("number"))?;
        let build = Build::new(stored.position, draw, stored.attributes).or(Err("attributes"))?;
        Ok(Self { card: Some(stored.id.bits()), ..Self::invented(stored.name, number, build) })
    }
}

impl From<Footballer> for StoredRecruit {
    fn from(Footballer { name, number, build, card, .. }: Footballer) -> Self {
        Self {
            id: Id::from_bits(card.unwrap_or_default()),
            name,
            number,
            position: build.position(),
            attributes: build.values(),
            talent: Talent::default(),
        }
    }
}

impl TryFrom<StoredRecruit> for Recruit {
    type Error = InvalidField;

    fn try_from(stored: StoredRecruit) -> Result<Self, InvalidField> {
        Ok(Self { talent: stored.talent, player: stored.try_into()? })
    }
}

impl From<Recruit> for StoredRecruit {
    fn from(Recruit { player, talent }: Recruit) -> Self {
        Self { talent, ..player.into() }
    }
}
