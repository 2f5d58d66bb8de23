//! The gap: the part of the goal that the keeper cannot reach.

use strum::{EnumIter, FromRepr};

use crate::rules::dice::Dice;
use crate::rules::guess::N_MAX;
use crate::rules::number::Bounds;

pub const GOAL_LINE: Bounds = Bounds::new(0, N_MAX);
pub const GAP_WIDTHS: Bounds = Bounds::new(3, 11);

/// The width that match model 2 gives a shot that would go in at these odds, in thousandths.
///
/// ```
/// use sur_cent::rules::shot::model_2_width;
///
/// assert_eq!([60, 220, 370, 600, 940].map(model_2_width), [5, 5, 7, 10, 11]);
/// ```
pub fn model_2_width(odds: i32) -> u16 {
    u16::try_from((odds + 310) / 90).unwrap_or(0).clamp(5, GAP_WIDTHS.max)
}

/// The numbers of the goal line from `first` to `last`, both included.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Stretch {
    pub first: u16,
    pub last: u16,
}

impl Stretch {
    pub const WHOLE_GOAL: Self = Self::new(GOAL_LINE.min, GOAL_LINE.max);

    pub const fn new(first: u16, last: u16) -> Self {
        Self { first, last }
    }

    pub fn length(self) -> u16 {
        self.last + 1 - self.first
    }

    pub fn middle(self) -> u16 {
        u16::midpoint(self.first, self.last)
    }

    pub fn contains(self, number: u16) -> bool {
        (self.first..=self.last).contains(&number)
    }

    pub fn overlaps(self, other: Self) -> bool {
        self.first <= other.last && other.first <= self.last
    }

    pub fn shared_with(self, other: Self) -> Option<Self> {
        self.overlaps(other)
            .then(|| Self::new(self.first.max(other.first), self.last.min(other.last)))
    }

    /// The stretches that `gaps` cover together, from left to right.
    pub fn covered_by(gaps: &[Gap]) -> Vec<Self> {
        let mut stretches: Vec<Self> = Vec::new();
        for number in GOAL_LINE.min..=GOAL_LINE.max {
            if gaps.iter().any(|gap| gap.contains(number)) {
                match stretches.last_mut() {
                    Some(stretch) if stretch.last + 1 == number => stretch.last = number,
                    _ => stretches.push(Self::new(number, number)),
                }
            }
        }
        stretches
    }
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

    pub fn open_half(self) -> Vec<Stretch> {
        match self {
            Self::Left => vec![Stretch::new(0, 50)],
            Self::Right => vec![Stretch::new(50, 100)],
            Self::Centre => vec![Stretch::new(25, 75)],
            Self::Posts => vec![Stretch::new(0, 25), Stretch::new(75, 100)],
        }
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
    /// A gap that would cross a post stops at that post.
    fn starting_at(first: u16, width: u16) -> Self {
        let width = width.clamp(GAP_WIDTHS.min, GAP_WIDTHS.max);
        Self { first: first.min(GOAL_LINE.max + 1 - width), width }
    }

    /// The gap whose middle is at `middle`, or as near to it as the posts allow.
    pub fn around(middle: u16, width: u16) -> Self {
        Self::starting_at(middle.saturating_sub(width.saturating_sub(1) / 2), width)
    }

    /// How many places a gap of this width has on the line.
    fn places(width: u16) -> u16 {
        Self::starting_at(GOAL_LINE.max, width).first + 1
    }

    /// Every gap of this width, from left to right.
    pub fn all(width: u16) -> impl Iterator<Item = Self> {
        (0..Self::places(width)).map(move |first| Self::starting_at(first, width))
    }

    /// Half the gaps are drawn from the habit's half of the goal, and the others from all of it.
    pub(super) fn by_habit(width: u16, habit: Habit, dice: &mut Dice) -> Self {
        let places = Self::places(width);
        let among = if dice.roll(2) == 0 { places / 2 } else { places };
        Self::starting_at((habit.start(places) + dice.roll(among)) % places, width)
    }

    pub(super) fn anywhere(width: u16, dice: &mut Dice) -> Self {
        Self::starting_at(dice.roll(Self::places(width)), width)
    }

    /// Draws gaps until `is_allowed` accepts one. If it refuses a hundred, the next is taken.
    pub(super) fn drawn(width: u16, is_allowed: &dyn Fn(Self) -> bool, dice: &mut Dice) -> Self {
        let allowed = (0..100).map(|_| Self::anywhere(width, dice)).find(|gap| is_allowed(*gap));
        allowed.unwrap_or_else(|| Self::anywhere(width, dice))
    }

    pub(super) fn slid_towards(self, aim: u16, distance: u16) -> Self {
        let first = if aim < self.first {
            self.first.saturating_sub(distance)
        } else {
            self.first + distance
        };
        Self::starting_at(first, self.width)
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

    pub fn stretch(self) -> Stretch {
        Stretch::new(self.first, self.last())
    }

    pub fn contains(self, aim: u16) -> bool {
        self.stretch().contains(aim)
    }

    /// How far an aim is from the gap's nearer edge. It is 0 inside the gap.
    pub fn distance_to(self, aim: u16) -> u16 {
        aim.abs_diff(aim.clamp(self.first, self.last()))
    }
}
