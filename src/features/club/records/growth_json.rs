//! A club's growth, as it is stored.

use std::collections::BTreeMap;

use enum_map::EnumMap;
use serde::{Deserialize, Serialize};

use super::{Growth, Member, card_of};
use crate::rules::club::{Earnings, Entrant, Footballer, Training};
use crate::rules::player::{Build, Draw, NUMBER_BOUNDS};
use crate::storage::{Id, RecordError, bad, parse};

#[derive(Deserialize, Serialize)]
pub struct GrowthJson {
    since: usize,
    members: BTreeMap<String, MemberJson>,
    recruits: Vec<RecruitJson>,
    /// Each is a rival and a season.
    champions: Vec<[usize; 2]>,
    bests: [u16; 3],
}

/// Someone who has not played has only their `start`.
#[derive(Deserialize, Serialize)]
struct MemberJson {
    start: u16,
    #[serde(default, skip_serializing_if = "is_default")]
    spent: u16,
    #[serde(default, skip_serializing_if = "is_default")]
    gains: [u16; 16],
    #[serde(default, skip_serializing_if = "is_default")]
    earned: u16,
    #[serde(default, skip_serializing_if = "is_default")]
    career: [u16; 7],
}

fn is_default<T: Default + PartialEq>(value: &T) -> bool {
    *value == T::default()
}

#[derive(Deserialize, Serialize)]
struct RecruitJson {
    id: String,
    name: String,
    number: u16,
    position: String,
    attributes: [u16; 16],
}

impl GrowthJson {
    /// `None` for a club of version 2.
    pub fn of(growth: &Growth) -> Option<Self> {
        let member = |Member { training, earned }: &Member| MemberJson {
            start: training.start(),
            spent: training.spent(),
            gains: training.gains().into_array(),
            earned: earned.points,
            career: earned.figures.into_array(),
        };
        let recruit = |recruit: &Footballer| {
            Some(RecruitJson {
                id: card_of(recruit)?.to_string(),
                name: recruit.name.to_string(),
                number: recruit.number,
                position: recruit.build.position().into_str().to_owned(),
                attributes: recruit.build.values().into_array(),
            })
        };
        Some(Self {
            since: growth.since?,
            members: growth
                .members
                .iter()
                .map(|(key, each)| (key.to_string(), member(each)))
                .collect(),
            recruits: growth.recruits.iter().filter_map(recruit).collect(),
            champions: growth
                .champions
                .iter()
                .map(|(club, season)| [club.number(), *season])
                .collect(),
            bests: growth.bests.into_array(),
        })
    }

    pub fn check(self) -> Result<Growth, RecordError> {
        let mut growth = Growth {
            since: Some(self.since),
            bests: EnumMap::from_array(self.bests),
            ..Growth::default()
        };
        for (key, MemberJson { start, spent, gains, earned, career }) in self.members {
            let training = Training::new(start, spent, EnumMap::from_array(gains))
                .ok_or_else(|| bad("members"))?;
            let earned = Earnings { points: earned, figures: EnumMap::from_array(career) };
            growth.members.insert(parse(&key, "members")?, Member { training, earned });
        }
        for recruit in self.recruits {
            growth.recruits.push(recruit.check().ok_or_else(|| bad("recruits"))?);
        }
        for [club, season] in self.champions {
            growth.champions.insert(Entrant::new(club).ok_or_else(|| bad("champions"))?, season);
        }
        Ok(growth)
    }
}

impl RecruitJson {
    fn check(self) -> Option<Footballer> {
        let total =
            self.attributes.iter().try_fold(0, |sum: u16, value| sum.checked_add(*value))?;
        let values = EnumMap::from_array(self.attributes);
        Some(Footballer {
            name: self.name.parse().ok()?,
            number: NUMBER_BOUNDS.check(self.number).ok()?,
            build: Build::new(self.position.parse().ok()?, Draw::new(total, 0)?, values).ok()?,
            card: Some(self.id.parse::<Id>().ok()?.bits()),
        })
    }
}
