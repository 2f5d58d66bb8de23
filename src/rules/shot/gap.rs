//! The gap: the part of the goal that the keeper cannot reach.

use strum::{EnumIter, FromRepr};

use crate::rules::dice::Dice;
use crate::rules::guess::{Hint, N_MAX};
use crate::rules::number::Bounds;

pub const GOAL_LINE: Bounds = Bounds::new(0, N_MAX);
pub const GAP_WIDTHS: Bounds = Bounds::new(5, 11);
/// The gap width for a shooter who has no card.
pub const USUAL_WIDTH: u16 = 8;

/// The width for a shot that would go in at these odds, in thousandths.
///
/// ```
/// use sur_cent::rules::shot::gap_width;
///
/// assert_eq!([60, 220, 370, 600, 940].map(gap_width), [5, 5, 7, 10, 11]);
/// ```
pub fn gap_width(odds: i32) -> u16 {
    u16::try_from((odds + 310) / 90).unwrap_or(0).clamp(GAP_WIDTHS.min, GAP_WIDTHS.max)
}

/// The half of the goal that a keeper leaves open three times in four. Links store the index.
#[derive(Clone, Copy, Debug, PartialEq, Eq, EnumIter, FromRepr)]
pub enum Habit {
    Left,
    Right,
    Centre,
    Posts,
}

impl Habit {
    pub fn of(seed: u64) -> Self {
        Self::from_repr(Dice::new(seed).roll(4).into()).unwrap_or(Self::Left)
    }

    /// The start of the open half, among the gap's possible `places`. The half may wrap around.
    fn start(self, places: u16) -> u16 {
        match self {
            Self::Left => 0,
            Self::Centre => places / 4,
            Self::Right => places - places / 2,
            Self::Posts => places - places / 4,
        }
    }
}

/// The fields are private so that a gap always lies wholly on the goal line.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Gap {
    first: u16,
    width: u16,
}

impl Gap {
    pub(super) fn draw(width: u16, habit: Habit, dice: &mut Dice) -> Self {
        let width = width.clamp(GAP_WIDTHS.min, GAP_WIDTHS.max);
        let places = GOAL_LINE.max + 2 - width;
        let among = if dice.roll(2) == 0 { places / 2 } else { places };
        Self { first: (habit.start(places) + dice.roll(among)) % places, width }
    }

    pub fn first(self) -> u16 {
        self.first
    }

    pub fn last(self) -> u16 {
        self.first + self.width - 1
    }

    pub fn width(self) -> u16 {
        self.width
    }

    /// The hint for an aim. `TooLow` means too far left.
    pub fn hint(self, aim: u16) -> Hint {
        Hint::truthful(aim, aim.clamp(self.first, self.last()))
    }
}
