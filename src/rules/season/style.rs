//! Three styles to a position. Each has a move of its own, which rests on one attribute per group.

use crate::rules::player::Attribute::{
    Accuracy, Aerial, Agility, Attack, Control, Defence, Dribbling, LongPassing, Positioning,
    Pressing, Shooting, Speed, Stamina, Strength, Vision,
};
use crate::rules::player::Stat::{Assists, Goals, Saves};
use crate::rules::player::{ATTRIBUTE_BOUNDS, Attribute, Build, Draw, Group, Position, Stat};
use crate::rules::{Keyed, keyed_enum};

keyed_enum! {
    /// Three to a position, in the order of [`Position`].
    Style {
        ShotStopper = "shot-stopper", SweeperKeeper = "sweeper-keeper", BoxCommander = "box-commander",
        Stopper = "stopper", WingBack = "wing-back", Libero = "libero",
        Playmaker = "playmaker", BoxToBox = "box-to-box", BallWinner = "ball-winner",
        Poacher = "poacher", TargetForward = "target-forward", Winger = "winger",
    }
}

/// What each style's move brings when it comes off, and its key attributes.
const MOVES: [(Stat, [Attribute; Group::COUNT]); Style::COUNT] = [
    (Saves, [Agility, Control, Defence, Positioning]),
    (Saves, [Speed, Dribbling, Vision, Pressing]),
    (Saves, [Strength, Accuracy, Defence, Aerial]),
    (Goals, [Strength, Control, Defence, Aerial]),
    (Assists, [Speed, Dribbling, Defence, LongPassing]),
    (Assists, [Stamina, Accuracy, Vision, Positioning]),
    (Assists, [Agility, Accuracy, Vision, LongPassing]),
    (Goals, [Stamina, Shooting, Vision, Positioning]),
    (Assists, [Strength, Control, Defence, Pressing]),
    (Goals, [Agility, Accuracy, Attack, Positioning]),
    (Goals, [Strength, Shooting, Attack, Aerial]),
    (Assists, [Speed, Dribbling, Vision, Pressing]),
];

/// The attributes that none of a position's moves use. Its presets take their points from these.
const SPARES: [[Attribute; Group::COUNT]; Position::COUNT] = [
    [Stamina, Shooting, Attack, LongPassing],
    [Agility, Shooting, Attack, Pressing],
    [Speed, Dribbling, Attack, Aerial],
    [Stamina, Control, Defence, LongPassing],
];

/// A preset moves up to this many points in each group, and at most half of what the spare has.
const SHIFT: u16 = 30;

impl Style {
    pub fn of(position: Position) -> [Self; 3] {
        [0, 1, 2].map(|slot| Self::ALL[position.index() * 3 + slot])
    }

    pub fn position(self) -> Position {
        Position::ALL[self.index() / 3]
    }

    pub fn earns(self) -> Stat {
        MOVES[self].0
    }

    pub fn keys(self) -> [Attribute; Group::COUNT] {
        MOVES[self].1
    }

    /// The even split, with points moved from the position's spare attributes to the key ones.
    pub fn preset(self, draw: Draw) -> Build {
        let even = Build::even(self.position(), draw);
        let mut values = even.values();
        for group in Group::ALL {
            let (key, spare) = (self.keys()[group], SPARES[self.position()][group]);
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
