//! The eight contests of a match, and the attributes that each side brings to them.

use enum_map::EnumMap;
use strum::{EnumIter, IntoEnumIterator};

use super::{Formation, Plan, Zone};
use crate::rules::player::Attribute::{
    self, Accuracy, Aerial, Agility, Attack, Control, Defence, Dribbling, LongPassing, Positioning,
    Pressing, Shooting, Speed, Strength, Vision,
};

pub type Attributes = EnumMap<Attribute, u16>;

#[derive(Clone, Copy, Debug, PartialEq, Eq, EnumIter)]
pub enum Contest {
    Pass,
    LongBall,
    Dribble,
    ThroughBall,
    Cross,
    Shot,
    Header,
    FreeKick,
}

/// Attributes, each with its weight in tenths.
pub(super) type Mix = &'static [(Attribute, i32)];

/// What a point of skill adds to the odds, in thousandths.
pub(super) const ODDS_A_POINT: i32 = 8;

/// A contest's weights. `player` and `mate` together add up to ten, as does `opponent`.
pub(super) struct Terms {
    pub player: Mix,
    pub mate: Mix,
    pub opponent: Mix,
    /// The odds between equal skills, in thousandths.
    pub odds: i32,
}

const KEEPER: Mix = &[
    (Positioning, 2),
    (Agility, 2),
    (Defence, 2),
    (Control, 1),
    (Speed, 1),
    (Vision, 1),
    (Pressing, 1),
];

impl Contest {
    /// The contest that a report counts this as: headers and free kicks count as shots.
    pub fn kind(self) -> Self {
        if self.zone() == Zone::Front { Self::Shot } else { self }
    }

    pub(super) fn kinds() -> impl Iterator<Item = Self> {
        Self::iter().filter(|contest| contest.kind() == *contest)
    }

    pub fn zone(self) -> Zone {
        match self {
            Self::Pass | Self::LongBall => Zone::Back,
            Self::Dribble | Self::ThroughBall | Self::Cross => Zone::Middle,
            Self::Shot | Self::Header | Self::FreeKick => Zone::Front,
        }
    }

    pub(super) fn terms(self) -> Terms {
        match self {
            Self::Pass => Terms {
                player: &[(Accuracy, 4), (Vision, 2)],
                mate: &[(Control, 4)],
                opponent: &[(Pressing, 6), (Speed, 2), (Agility, 2)],
                odds: 700,
            },
            Self::LongBall => Terms {
                player: &[(LongPassing, 7)],
                mate: &[(Speed, 3)],
                opponent: &[(Positioning, 3), (Speed, 3), (Aerial, 4)],
                odds: 660,
            },
            Self::Dribble => Terms {
                player: &[(Dribbling, 8), (Agility, 1), (Speed, 1)],
                mate: &[],
                opponent: &[(Defence, 5), (Strength, 3), (Pressing, 2)],
                odds: 540,
            },
            Self::ThroughBall => Terms {
                player: &[(Vision, 5), (Accuracy, 1)],
                mate: &[(Attack, 2), (Positioning, 2)],
                opponent: &[(Positioning, 4), (Defence, 4), (Vision, 2)],
                odds: 560,
            },
            Self::Cross => Terms {
                player: &[(LongPassing, 5)],
                mate: &[(Aerial, 3), (Strength, 2)],
                opponent: &[(Aerial, 5), (Strength, 3), (Defence, 2)],
                odds: 660,
            },
            Self::Shot => Terms {
                player: &[(Shooting, 5), (Attack, 3), (Accuracy, 2)],
                mate: &[],
                opponent: KEEPER,
                odds: 370,
            },
            Self::Header => Terms {
                player: &[(Aerial, 4), (Attack, 4), (Strength, 2)],
                mate: &[],
                opponent: &[(Aerial, 4), (Positioning, 2), (Strength, 2), (Defence, 2)],
                odds: 600,
            },
            Self::FreeKick => Terms {
                player: &[(Shooting, 6), (Accuracy, 4)],
                mate: &[],
                opponent: KEEPER,
                odds: 220,
            },
        }
    }

    /// The attributes that the player on the ball uses in this contest, heaviest first.
    pub fn attributes(self) -> impl Iterator<Item = Attribute> {
        self.terms().player.iter().map(|(attribute, _)| *attribute)
    }

    /// An opponent's skill in this contest, from 0 to 100.
    pub fn opposing_skill(self, opponent: &Attributes) -> i32 {
        skill(self.terms().opponent, opponent) / 10
    }

    /// A fresh player's odds against an `opponent` skill, in thousandths, with no team-mate.
    pub fn odds_against(self, player: &Attributes, opponent: i32) -> i32 {
        let terms = self.terms();
        terms.odds + (skill(terms.player, player) - 10 * opponent) * ODDS_A_POINT / 10
    }

    /// The weight that a plan gives to this contest when the carrier picks a move.
    pub(super) fn appeal(self, plan: Plan) -> i32 {
        match (plan, self) {
            (Plan::KeepBall, Self::Pass) => 5,
            (Plan::KeepBall, Self::ThroughBall)
            | (Plan::Counter, Self::LongBall | Self::Dribble)
            | (Plan::Press, Self::Pass | Self::Dribble | Self::Cross) => 2,
            _ => 1,
        }
    }

    /// What the extra player in a line adds to the odds, in thousandths.
    pub(super) fn numbers(self, attack: Formation, defence: Formation) -> i32 {
        let extra = |formation: Formation, line: Formation| i32::from(formation == line);
        match self.zone() {
            Zone::Back => {
                30 * (extra(attack, Formation::Diamond) - extra(defence, Formation::Diamond))
            }
            Zone::Middle => {
                25 * extra(attack, Formation::Fork) - 70 * extra(defence, Formation::Wall)
            }
            Zone::Front => 0,
        }
    }
}

/// The weighted sum of the attributes, in tenths of a point.
pub(super) fn skill(mix: Mix, attributes: &Attributes) -> i32 {
    mix.iter().map(|(attribute, weight)| i32::from(attributes[*attribute]) * weight).sum()
}
