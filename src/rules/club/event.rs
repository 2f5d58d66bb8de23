//! The lines of a match's log.

use enum_map::{Enum, EnumMap};
use strum::{EnumIter, IntoStaticStr};

use super::Contest;

pub const HALF_TIME: u16 = 20;
pub const FULL_TIME: u16 = 2 * HALF_TIME;

/// Home is the side that pressed kick-off. Playing at home gives no advantage.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Enum, EnumIter, IntoStaticStr)]
#[strum(serialize_all = "kebab-case", const_into_str)]
pub enum Side {
    Home,
    Away,
}

impl Side {
    pub fn other(self) -> Self {
        match self {
            Self::Home => Self::Away,
            Self::Away => Self::Home,
        }
    }
}

/// How far a move has come.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Zone {
    Back,
    Middle,
    Front,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Booking {
    Yellow,
    /// A second yellow, which is also a red.
    SecondYellow,
    Red,
}

/// How a contest went for the player on the ball. For a shot, `Won` is a goal and `Lost` is a save.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum ContestOutcome {
    Won,
    Lost,
    Wide,
    Offside,
    Fouled(Option<Booking>),
}

/// One contest. Players are named by their place in their team.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Event {
    pub minute: u16,
    /// The side on the ball.
    pub side: Side,
    pub contest: Contest,
    pub player: usize,
    /// The receiver of the ball or, for a shot, the passer. Equal to `player` if there is none.
    pub mate: usize,
    pub opponent: usize,
    pub outcome: ContestOutcome,
}

impl Event {
    pub fn is_goal(&self) -> bool {
        self.contest.zone() == Zone::Front && self.outcome == ContestOutcome::Won
    }

    pub fn booking(&self) -> Option<Booking> {
        if let ContestOutcome::Fouled(booking) = self.outcome { booking } else { None }
    }

    /// The side and the place of the player who is sent off.
    pub fn sending_off(&self) -> Option<(Side, usize)> {
        matches!(self.booking()?, Booking::SecondYellow | Booking::Red)
            .then_some((self.side.other(), self.opponent))
    }
}

pub fn score(events: &[Event]) -> EnumMap<Side, u16> {
    let mut goals = EnumMap::default();
    for goal in events.iter().filter(|event| event.is_goal()) {
        goals[goal.side] += 1;
    }
    goals
}
