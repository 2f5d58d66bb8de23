//! A shot is its gap, its keeper and the aims so far. Everything else is derived.

use strum::IntoStaticStr;

use super::deal::hide_gap;
use super::{GOAL_LINE, Gap, Gesture, HOT, Keeper, SLIDE, Scenery, WARM};
use crate::rules::dice::{Dice, nth_seed};

/// Keeps these seeds apart from the other uses of [`Dice`].
const SEED: u64 = u64::from_be_bytes(*b"gap\0\0\0\0\0");
pub(super) const TOUCHES: usize = 3;

#[derive(Clone, Copy, Debug, PartialEq, Eq, IntoStaticStr)]
#[strum(serialize_all = "kebab-case")]
pub enum ShotOutcome {
    Goal,
    Saved,
}

/// What the keeper says of an aim. `TooLow` means that the gap is further right.
#[derive(Clone, Copy, Debug, PartialEq, Eq, IntoStaticStr)]
#[strum(serialize_all = "kebab-case")]
pub enum GoalHint {
    Found,
    TooLow,
    TooHigh,
    Hot,
    Warm,
    Cold,
}

impl GoalHint {
    fn truthful(keeper: Keeper, gap: Gap, aim: u16) -> Self {
        match (keeper, gap.distance_to(aim)) {
            (_, 0) => Self::Found,
            (Keeper::HotAndCold, ..=HOT) => Self::Hot,
            (Keeper::HotAndCold, ..=WARM) => Self::Warm,
            (Keeper::HotAndCold, _) => Self::Cold,
            _ if aim < gap.first() => Self::TooLow,
            _ => Self::TooHigh,
        }
    }

    /// The other side. A goal is never hidden.
    pub fn opposite(self) -> Self {
        match self {
            Self::TooLow => Self::TooHigh,
            Self::TooHigh => Self::TooLow,
            other => other,
        }
    }
}

/// An aim, and how the keeper answered it.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Touch {
    pub aim: u16,
    pub hint: GoalHint,
    pub gesture: Option<Gesture>,
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Shot {
    /// The gap before the first touch.
    start: Gap,
    keeper: Keeper,
    scenery: Scenery,
    /// The touch, from 0, whose hint is false if it misses.
    bluff: Option<usize>,
    /// The bluffer's gesture at each touch. It is empty for the other keepers.
    gestures: Vec<Gesture>,
    aims: Vec<u16>,
}

impl Shot {
    /// `seed` is a match's or a shoot-out's, and `number` tells its shots apart. `earlier` are the
    /// shots that came before in that match or shoot-out.
    pub fn deal(seed: u64, number: u16, width: u16, keeper: Keeper, earlier: &[&Self]) -> Self {
        let mut dice = Dice::new(nth_seed(SEED ^ seed, number.into()));
        let (start, scenery) = hide_gap(keeper, width, earlier, &mut dice);
        let mut shot = Self { keeper, scenery, ..Self::at(start) };
        match keeper {
            Keeper::SilentBluffer(_) => {
                shot.bluff = Some(usize::from(dice.roll(4))).filter(|touch| *touch < TOUCHES);
            }
            Keeper::Bluffer(sign) => {
                // The last touch's hint is of no use, so it is never the false one.
                let bluff = usize::from(dice.roll(2));
                shot.bluff = Some(bluff);
                shot.gestures = (0..TOUCHES).map(|_| sign.shifted(1 + dice.roll(2))).collect();
                shot.gestures[bluff] = sign;
            }
            _ => {}
        }
        shot
    }

    /// A shot at a gap that a person has hidden.
    pub fn at(gap: Gap) -> Self {
        Self {
            start: gap,
            keeper: Keeper::Person,
            scenery: Scenery::Plain,
            bluff: None,
            gestures: Vec::new(),
            aims: Vec::new(),
        }
    }

    /// Spends a touch. False if the shot is over, or the aim is off the line.
    ///
    /// ```
    /// use sur_cent::rules::shot::*;
    ///
    /// let mut shot = Shot::deal(7, 1, 8, Keeper::Wall, &[]);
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

    /// The gap as it is now or, once the shot is over, as it was at the last touch.
    pub fn gap(&self) -> Gap {
        self.gap_at(self.aims.len())
    }

    /// The gap as the touch with this index, from 0, meets it.
    fn gap_at(&self, index: usize) -> Gap {
        let mut gap = self.start;
        for (touch, aim) in self.aims.iter().enumerate().take(index) {
            gap = self.gap_after(gap, touch, *aim);
        }
        gap
    }

    fn gap_after(&self, gap: Gap, touch: usize, aim: u16) -> Gap {
        let shot_goes_on = !gap.contains(aim) && touch + 1 < self.touches_allowed();
        if self.keeper == Keeper::Slider && shot_goes_on {
            gap.slid_towards(aim, SLIDE)
        } else {
            gap
        }
    }

    pub fn keeper(&self) -> Keeper {
        self.keeper
    }

    pub fn scenery(&self) -> &Scenery {
        &self.scenery
    }

    pub fn aims(&self) -> &[u16] {
        &self.aims
    }

    pub fn touches_allowed(&self) -> usize {
        TOUCHES + usize::from(matches!(self.keeper, Keeper::SilentBluffer(_)))
    }

    pub fn touches_left(&self) -> usize {
        self.touches_allowed() - self.aims.len()
    }

    /// `None` while there is a touch to take.
    pub fn outcome(&self) -> Option<ShotOutcome> {
        let last = self.aims.iter().enumerate().next_back();
        if last.is_some_and(|(index, aim)| self.gap_at(index).contains(*aim)) {
            Some(ShotOutcome::Goal)
        } else {
            (self.touches_left() == 0).then_some(ShotOutcome::Saved)
        }
    }

    /// The touches so far, as the shooter has seen them.
    pub fn touches(&self) -> Vec<Touch> {
        let mut touches = Vec::new();
        for (index, &aim) in self.aims.iter().enumerate() {
            let truth = GoalHint::truthful(self.keeper, self.gap_at(index), aim);
            touches.push(Touch {
                aim,
                hint: if self.bluff == Some(index) { truth.opposite() } else { truth },
                gesture: self.gestures.get(index).copied().filter(|_| truth != GoalHint::Found),
            });
        }
        touches
    }

    /// The touch at which the keeper has bluffed.
    pub fn bluffed_touch(&self) -> Option<Touch> {
        self.touches().get(self.bluff?).copied().filter(|touch| touch.hint != GoalHint::Found)
    }

    /// Where the gap may be now, for a shooter who believes every hint but `false_hints` of them.
    pub fn possible_gaps(&self, false_hints: usize) -> Vec<Gap> {
        let touches = self.touches();
        let follow = |mut gap: Gap| {
            let mut disagreements = 0;
            for (index, touch) in touches.iter().enumerate() {
                let truth = GoalHint::truthful(self.keeper, gap, touch.aim);
                if truth != touch.hint && truth.opposite() != touch.hint {
                    return None;
                }
                disagreements += usize::from(truth != touch.hint);
                gap = self.gap_after(gap, index, touch.aim);
            }
            (disagreements == false_hints).then_some(gap)
        };
        let is_behind_wall = |gap: &Gap| match self.scenery {
            Scenery::Wall(wall) => gap.stretch().overlaps(wall),
            _ => false,
        };
        Gap::all(self.start.width()).filter(|gap| !is_behind_wall(gap)).filter_map(follow).collect()
    }

    /// Where else the gap may be, if one of the hints so far was a bluff.
    pub fn gaps_if_bluffed(&self) -> Vec<Gap> {
        if self.keeper.bluffs() { self.possible_gaps(1) } else { Vec::new() }
    }
}
