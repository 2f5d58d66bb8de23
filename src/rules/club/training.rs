//! How a player grows in a club. A match sees only the resulting [`Build`].

use enum_map::Enum;
use serde::{Deserialize, Serialize};
use strum::{EnumIter, IntoEnumIterator};

use super::Attributes;
use crate::rules::player::Attribute::{
    self, Accuracy, Aerial, Agility, Attack, Control, Defence, Dribbling, FairPlay, LongPassing,
    Positioning, Pressing, Shooting, Speed, Stamina, Strength, Vision,
};
use crate::rules::player::{ATTRIBUTE_BOUNDS, Build, Draw, Group, Position, TOTAL_BOUNDS, split};

const TYPED_LEVEL: u16 = 750;

/// A player's first level: a drawn total is scaled to 720–780, and a typed total gives 750.
pub fn starting_level(draw: Draw) -> u16 {
    let drawn = TOTAL_BOUNDS.min + (draw.total() - TOTAL_BOUNDS.min + 2) / 4;
    if draw.is_chosen() { TYPED_LEVEL } else { drawn }
}

/// The creator's rules give each group its share of any new points. So a drill is one attribute of
/// each group, and the four drills share out all sixteen.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Enum, EnumIter, Deserialize, Serialize)]
#[serde(rename_all = "lowercase")]
pub enum Drill {
    Finishing,
    Passing,
    Defending,
    Fitness,
}

impl Drill {
    /// The drill that suits a position best.
    pub fn for_position(position: Position) -> Self {
        match position {
            Position::Goalkeeper | Position::Defender => Self::Defending,
            Position::Midfielder | Position::Forward => Self::Finishing,
        }
    }

    /// In the order of [`Group`].
    pub fn attributes(self) -> [Attribute; 4] {
        match self {
            Self::Finishing => [Strength, Shooting, Attack, Aerial],
            Self::Passing => [Speed, Accuracy, Vision, LongPassing],
            Self::Defending => [Agility, Control, Defence, Positioning],
            Self::Fitness => [Stamina, Dribbling, FairPlay, Pressing],
        }
    }
}

/// The fields are private so that a level is always a total that the creator could draw.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub struct Training {
    /// This field is first, so that the derived `Ord` ranks the more trained player higher.
    spent: u16,
    start: u16,
    gains: Attributes,
}

impl Training {
    pub fn from_level(start: u16) -> Self {
        Self {
            spent: 0,
            start: start.clamp(TOTAL_BOUNDS.min, TOTAL_BOUNDS.max),
            gains: Attributes::default(),
        }
    }

    /// `None` if the level is out of bounds.
    pub fn new(start: u16, spent: u16, gains: Attributes) -> Option<Self> {
        TOTAL_BOUNDS.check(start).and(TOTAL_BOUNDS.check(start.checked_add(spent)?)).ok()?;
        Some(Self { spent, start, gains })
    }

    pub fn start(self) -> u16 {
        self.start
    }

    pub fn spent(self) -> u16 {
        self.spent
    }

    pub fn gains(self) -> Attributes {
        self.gains
    }

    pub fn level(self) -> u16 {
        self.start + self.spent
    }

    /// The `earned` points that are still unspent, capped by the top level.
    pub fn to_spend(self, earned: u16) -> u16 {
        earned.saturating_sub(self.spent).min(TOTAL_BOUNDS.max - self.level())
    }

    /// The trained build. `shape` is the build on the player's card, at any total.
    pub fn build(self, shape: &Build) -> Build {
        let at = |total| Draw::new(total, 0).unwrap_or(Draw::LOWEST);
        shape.reshaped(shape.position(), at(self.start)).grown(self.gains, at(self.level()))
    }

    /// Spends a point per level. With no drill, or past 100, the least trained attribute gains.
    pub fn after(mut self, shape: &Build, points: u16, drill: Option<Drill>) -> Self {
        let before = self.build(shape);
        let mut values = before.values();
        self.spent += points.min(TOTAL_BOUNDS.max - self.level());
        let budgets = split(self.level(), shape.position());
        for group in Group::iter() {
            let wanted = drill.map(|drill| drill.attributes()[group.into_usize()]);
            for _ in before.budget(group)..budgets[group] {
                let open = group
                    .attributes()
                    .into_iter()
                    .filter(|each| values[*each] < ATTRIBUTE_BOUNDS.max);
                if let Some(next) =
                    open.min_by_key(|each| (Some(*each) != wanted, self.gains[*each]))
                {
                    values[next] += 1;
                    self.gains[next] = self.gains[next].saturating_add(1);
                }
            }
        }
        self
    }
}
