//! Three styles to a position. Each has a move of its own, which rests on one attribute per group.

use enum_map::Enum;
use strum::{EnumIter, EnumString, IntoStaticStr};

use crate::rules::player::Attribute::{
    Accuracy, Aerial, Agility, Attack, Control, Defence, Dribbling, LongPassing, Positioning,
    Pressing, Shooting, Speed, Stamina, Strength, Vision,
};
use crate::rules::player::Stat::{Assists, Goals, Saves};
use crate::rules::player::{ATTRIBUTE_BOUNDS, Attribute, Build, Draw, Position, Stat};

/// Three to a position, in the order of [`Position`].
#[derive(Clone, Copy, Debug, PartialEq, Eq, Enum, EnumIter, EnumString, IntoStaticStr)]
#[strum(serialize_all = "kebab-case", const_into_str)]
pub enum Style {
    ShotStopper,
    SweeperKeeper,
    BoxCommander,
    Stopper,
    WingBack,
    Libero,
    Playmaker,
    BoxToBox,
    BallWinner,
    Poacher,
    TargetForward,
    Winger,
}

/// What a style's move earns when it comes off, and its key attribute in each group.
fn signature_move(style: Style) -> (Stat, [Attribute; 4]) {
    match style {
        Style::ShotStopper => (Saves, [Agility, Control, Defence, Positioning]),
        Style::SweeperKeeper => (Saves, [Speed, Dribbling, Vision, Pressing]),
        Style::BoxCommander => (Saves, [Strength, Accuracy, Defence, Aerial]),
        Style::Stopper => (Goals, [Strength, Control, Defence, Aerial]),
        Style::WingBack => (Assists, [Speed, Dribbling, Defence, LongPassing]),
        Style::Libero => (Assists, [Stamina, Accuracy, Vision, Positioning]),
        Style::Playmaker => (Assists, [Agility, Accuracy, Vision, LongPassing]),
        Style::BoxToBox => (Goals, [Stamina, Shooting, Vision, Positioning]),
        Style::BallWinner => (Assists, [Strength, Control, Defence, Pressing]),
        Style::Poacher => (Goals, [Agility, Accuracy, Attack, Positioning]),
        Style::TargetForward => (Goals, [Strength, Shooting, Attack, Aerial]),
        Style::Winger => (Assists, [Speed, Dribbling, Vision, Pressing]),
    }
}

/// The attributes that none of a position's moves use. Presets take their points from them.
fn spares(position: Position) -> [Attribute; 4] {
    match position {
        Position::Goalkeeper => [Stamina, Shooting, Attack, LongPassing],
        Position::Defender => [Agility, Shooting, Attack, Pressing],
        Position::Midfielder => [Speed, Dribbling, Attack, Aerial],
        Position::Forward => [Stamina, Control, Defence, LongPassing],
    }
}

/// A preset moves up to this many points in each group, and at most half of what the spare has.
const SHIFT: u16 = 30;

impl Style {
    pub fn of(position: Position) -> [Self; 3] {
        [0, 1, 2].map(|slot| Self::from_usize(position.into_usize() * 3 + slot))
    }

    pub fn position(self) -> Position {
        Position::from_usize(self.into_usize() / 3)
    }

    pub fn earns(self) -> Stat {
        signature_move(self).0
    }

    pub fn keys(self) -> [Attribute; 4] {
        signature_move(self).1
    }

    /// The even split, with points moved from the position's spare attributes to the key ones.
    pub fn preset(self, draw: Draw) -> Build {
        let even = Build::even(self.position(), draw);
        let mut values = even.values();
        for (key, spare) in self.keys().into_iter().zip(spares(self.position())) {
            let shift = SHIFT.min(ATTRIBUTE_BOUNDS.max - values[key]).min(values[spare] / 2);
            values[key] += shift;
            values[spare] -= shift;
        }
        Build::new(self.position(), draw, values).unwrap_or(even)
    }

    /// The style whose key attributes hold the most points; the first, on a tie.
    pub fn closest_to(build: &Build) -> Self {
        let [first, second, third] = Self::of(build.position());
        let better = |best: Self, other: Self| {
            if other.skill(build) > best.skill(build) { other } else { best }
        };
        better(better(first, second), third)
    }

    /// The sum of the four key attributes.
    pub(super) fn skill(self, build: &Build) -> u16 {
        self.keys().iter().map(|key| build.value(*key)).sum()
    }
}
