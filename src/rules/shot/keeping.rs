//! The keeper's side of a shot: the player hides the gap, and a rival shooter searches for it.
//!
//! A search is seven aims, tried by halving. Its pattern starts anywhere on the line with equal
//! odds and wraps round the posts, so no hiding place is safer than another until the shooter has
//! been read.

use strum::{EnumIter, FromRepr};

use super::{GAP_WIDTHS, GOAL_LINE, Gap, GoalHint, Shot};
use crate::rules::dice::{Dice, nth_seed};
use crate::rules::sort::sort_by_key;

/// Keeps these seeds apart from the other uses of [`Dice`].
const SEED: u64 = u64::from_be_bytes(*b"keep\0\0\0\0");
const NUMBERS: u16 = GOAL_LINE.max + 1;
/// Three touches can choose among this many aims.
const AIMS: usize = 7;
/// How many of the shooter's earlier shots are marked on the goal.
const SHOTS_SCOUTED: usize = 10;

/// How a rival shooter spreads their aims. Links store the index.
#[derive(Clone, Copy, Debug, PartialEq, Eq, EnumIter, FromRepr)]
pub enum SearchStyle {
    /// Evenly over the whole goal, so the blind spots are between the marks.
    Even,
    /// Close together, which leaves one wide blind spot.
    Bunched,
    /// In two groups, with a blind spot on each side of them.
    Split,
}

impl SearchStyle {
    pub fn of(seed: u64) -> Self {
        Self::from_repr(Dice::new(SEED ^ seed).roll(3).into()).unwrap_or(Self::Even)
    }

    /// The aims of one search, whose pattern begins at `start`. Each is off by up to 1.
    fn aims(self, start: u16, dice: &mut Dice) -> [u16; AIMS] {
        let pattern = match self {
            Self::Even => [0, 14, 29, 43, 58, 72, 87],
            Self::Bunched => [0, 11, 22, 33, 44, 55, 66],
            Self::Split => [0, 10, 20, 30, 55, 65, 75],
        };
        pattern.map(|offset| (start + offset + dice.roll(3)) % NUMBERS)
    }
}

/// One shot that the player faces in goal.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Keeping {
    seed: u64,
    number: u16,
    width: u16,
    style: SearchStyle,
    last_gap: Option<Gap>,
}

impl Keeping {
    /// `seed` is a match's, and `number` tells its shots apart. `last_gap` is where the player
    /// last hid the gap in that match, which the shooter is sure to try.
    pub fn deal(
        seed: u64,
        number: u16,
        width: u16,
        style: SearchStyle,
        last_gap: Option<Gap>,
    ) -> Self {
        Self { seed: SEED ^ seed, number, width, style, last_gap }
    }

    /// The width to hide from a shot that would go in at these odds, in thousandths. A gap that is
    /// hidden at random is then found about as often as the odds say.
    pub fn width_at(odds: i32) -> u16 {
        // Each unit of width is found by seven aims of the 101.
        const WORTH: i32 = 69;
        u16::try_from((odds + WORTH / 2) / WORTH).unwrap_or(0).clamp(GAP_WIDTHS.min, GAP_WIDTHS.max)
    }

    pub fn width(&self) -> u16 {
        self.width
    }

    pub fn style(&self) -> SearchStyle {
        self.style
    }

    pub fn last_gap(&self) -> Option<Gap> {
        self.last_gap
    }

    /// Where the shooter's pattern usually begins in this match.
    fn usual_start(&self) -> u16 {
        Dice::new(self.seed).roll(NUMBERS)
    }

    /// The touches of the shooter's earlier shots.
    pub fn marks(&self) -> Vec<u16> {
        let mut dice = Dice::new(!self.seed);
        let mut marks = Vec::new();
        for _ in 0..SHOTS_SCOUTED {
            let gap = Gap::anywhere(GAP_WIDTHS.min, &mut dice);
            marks.extend(search(gap, self.style.aims(self.usual_start(), &mut dice)).aims());
        }
        marks
    }

    /// The whole shot, against a gap that is hidden around `middle`.
    pub fn against(&self, middle: u16) -> Shot {
        let mut dice = Dice::new(nth_seed(self.seed, self.number.into()));
        // One shot in three is a surprise, so that a blind spot is never quite safe.
        let start = if dice.roll(3) == 0 { dice.roll(NUMBERS) } else { self.usual_start() };
        let mut aims = self.style.aims(start, &mut dice);
        if let Some(last) = self.last_gap.map(|gap| gap.stretch().middle())
            && let Some(nearest) = aims.iter_mut().min_by_key(|aim| aim.abs_diff(last))
        {
            *nearest = last;
        }
        search(Gap::around(middle, self.width), aims)
    }
}

/// Tries the middle one of the aims that the hints leave, until the shot is over.
fn search(gap: Gap, mut aims: [u16; AIMS]) -> Shot {
    sort_by_key(&mut aims, |aim| *aim);
    let mut shot = Shot::at(gap);
    let mut open = &aims[..];
    while !open.is_empty() && shot.aim(open[open.len() / 2]) {
        let is_further_right = shot.touches().pop().is_some_and(|it| it.hint == GoalHint::TooLow);
        let middle = open.len() / 2;
        open = if is_further_right { &open[middle + 1..] } else { &open[..middle] };
    }
    shot
}
