//! A shot is its gap, its keeper and the aims so far. Everything else is derived.

use strum::IntoStaticStr;

use super::{GOAL_LINE, Gap, Habit};
use crate::rules::dice::{Dice, nth_seed};
use crate::rules::guess::{Candidates, Clue, Difficulty, Hint, Setup, Variant};

/// Keeps these seeds apart from the other uses of [`Dice`].
const SEED: u64 = u64::from_be_bytes(*b"gap\0\0\0\0\0");
const TOUCHES: usize = 3;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Keeper {
    pub habit: Habit,
    /// Whether one hint in a shot may be false. The shooter then gets one more touch.
    pub bluffs: bool,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, IntoStaticStr)]
#[strum(serialize_all = "kebab-case")]
pub enum ShotOutcome {
    Goal,
    Saved,
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Shot {
    gap: Gap,
    keeper: Keeper,
    /// The touch, from 0, whose hint is false if it misses.
    bluff: Option<usize>,
    aims: Vec<u16>,
}

impl Shot {
    /// `seed` is a match's or a shoot-out's, and `number` tells its shots apart.
    pub fn deal(seed: u64, number: u16, width: u16, keeper: Keeper) -> Self {
        let mut dice = Dice::new(nth_seed(SEED ^ seed, number.into()));
        let gap = Gap::draw(width, keeper.habit, &mut dice);
        let touch = usize::from(dice.roll(4));
        let bluff = if keeper.bluffs && touch < TOUCHES { Some(touch) } else { None };
        Self { gap, keeper, bluff, aims: Vec::new() }
    }

    /// Spends a touch. False if the shot is over, or the aim is off the line.
    ///
    /// ```
    /// use sur_cent::rules::shot::*;
    ///
    /// let mut shot = Shot::deal(7, 1, 8, Keeper { habit: Habit::Left, bluffs: false });
    /// assert!(!shot.aim(101) && shot.aim(shot.gap().last()));
    /// assert_eq!((shot.outcome(), shot.touches_left()), (Some(ShotOutcome::Goal), 2));
    /// ```
    pub fn aim(&mut self, at: u16) -> bool {
        let is_allowed = self.outcome().is_none() && GOAL_LINE.check(at).is_ok();
        if is_allowed {
            self.aims.push(at);
        }
        is_allowed
    }

    /// The shot as it stood after `touches` touches.
    pub fn after(mut self, touches: usize) -> Self {
        self.aims.truncate(touches);
        self
    }

    pub fn gap(&self) -> Gap {
        self.gap
    }

    pub fn keeper(&self) -> Keeper {
        self.keeper
    }

    pub fn aims(&self) -> &[u16] {
        &self.aims
    }

    pub fn touches(&self) -> usize {
        TOUCHES + usize::from(self.keeper.bluffs)
    }

    pub fn touches_left(&self) -> usize {
        self.touches() - self.aims.len()
    }

    /// `None` while there is a touch to take.
    pub fn outcome(&self) -> Option<ShotOutcome> {
        if self.aims.last().is_some_and(|aim| self.gap.hint(*aim) == Hint::Found) {
            Some(ShotOutcome::Goal)
        } else {
            (self.touches_left() == 0).then_some(ShotOutcome::Saved)
        }
    }

    pub fn clues(&self) -> Vec<Clue> {
        let clue = |(touch, &guess): (usize, &u16)| {
            let truth = self.gap.hint(guess);
            Clue { guess, hint: if self.bluff == Some(touch) { truth.falsified() } else { truth } }
        };
        self.aims.iter().enumerate().map(clue).collect()
    }

    /// The aim at which the keeper has bluffed.
    pub fn bluffed_at(&self) -> Option<u16> {
        self.aims.get(self.bluff?).copied().filter(|aim| self.gap.hint(*aim) != Hint::Found)
    }

    /// The numbers that the misses leave open, as on the number line.
    pub fn candidates(&self) -> Candidates {
        let variant = if self.keeper.bluffs { Variant::Liar } else { Variant::Classic };
        let mut misses = self.clues();
        misses.retain(|clue| clue.hint != Hint::Found);
        Candidates::new(Setup::new(variant, Difficulty::Easy), misses)
    }
}
