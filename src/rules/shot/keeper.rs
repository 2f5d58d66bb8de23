//! The kinds of keeper. Each has one rule that a shooter can learn.

use enum_map::Enum;
use serde_with::{DeserializeFromStr, SerializeDisplay};
use strum::{Display, EnumIter, EnumString, FromRepr, IntoStaticStr};

use super::{GAP_WIDTHS, Habit};
use crate::rules::dice::Dice;

/// How far the slider's gap moves after a miss.
pub const SLIDE: u16 = 12;
/// A miss this near to the gap, or nearer, is hot.
pub const HOT: u16 = 10;
/// A miss this near to the gap, or nearer, is at least warm.
pub const WARM: u16 = 25;

/// The keepers of the ladder, from the first to the last. Links store the index.
#[derive(
    Clone,
    Copy,
    Debug,
    Default,
    PartialEq,
    Eq,
    PartialOrd,
    Ord,
    Enum,
    EnumIter,
    FromRepr,
    Display,
    EnumString,
    DeserializeFromStr,
    SerializeDisplay,
)]
#[strum(serialize_all = "kebab-case")]
pub enum KeeperKind {
    #[default]
    Habit,
    Glow,
    Wall,
    Slider,
    HotAndCold,
    Bluffer,
    Reader,
}

impl KeeperKind {
    /// A keeper of this kind. The seed decides the habit, or the gesture that gives a bluff away.
    pub fn keeper(self, seed: u64) -> Keeper {
        match self {
            Self::Habit => Keeper::Habit(Habit::of(seed)),
            Self::Glow => Keeper::Glow,
            Self::Wall => Keeper::Wall,
            Self::Slider => Keeper::Slider,
            Self::HotAndCold => Keeper::HotAndCold,
            Self::Bluffer => Keeper::Bluffer(Gesture::Wink.shifted(Dice::new(seed).roll(3))),
            Self::Reader => Keeper::Reader,
        }
    }

    /// The gap's width in a shoot-out, for a shooter who has no card.
    pub fn usual_width(self) -> u16 {
        match self {
            Self::Glow | Self::Wall | Self::Reader => 6,
            Self::HotAndCold => 7,
            Self::Habit | Self::Slider => 8,
            Self::Bluffer => 9,
        }
    }

    /// The gap's width in match model 3, for a shot that would go in at these odds, in thousandths.
    /// A shooter who has understood the keeper then scores a little more often than the odds.
    pub fn width_at(self, odds: i32) -> u16 {
        const EDGE: i32 = 90;
        // The goals in 1,000 shots that such a shooter gains from each unit of width.
        let worth = match self {
            Self::Habit => 102,
            Self::Glow => 185,
            Self::Wall => 112,
            Self::Slider => 78,
            Self::HotAndCold => 121,
            Self::Bluffer => 85,
            Self::Reader => 117,
        };
        let width = (odds + EDGE + worth / 2) / worth;
        u16::try_from(width).unwrap_or(0).clamp(GAP_WIDTHS.min, GAP_WIDTHS.max)
    }
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, IntoStaticStr)]
#[strum(serialize_all = "kebab-case")]
pub enum Keeper {
    /// Leaves the same half of the goal open, three times in four.
    Habit(Habit),
    /// Mostly leaves one third of the goal open, which glows beforehand.
    Glow,
    /// Stands behind a wall, which hides no gap.
    Wall,
    /// After each miss, the gap slides towards where the ball went.
    Slider,
    /// Says how near a miss was, and never on which side.
    HotAndCold,
    /// Gives one false hint in each shot, always with this gesture.
    Bluffer(Gesture),
    /// Mostly hides the gap where the shooter's earlier searches would miss it.
    Reader,
    /// The bluffer of match model 2, who gives no sign. The shooter gets one more touch.
    SilentBluffer(Habit),
    /// Someone who has hidden the gap by hand.
    Person,
}

impl Keeper {
    /// `None` for a keeper who is not on the ladder.
    pub fn kind(self) -> Option<KeeperKind> {
        Some(match self {
            Self::Habit(_) => KeeperKind::Habit,
            Self::Glow => KeeperKind::Glow,
            Self::Wall => KeeperKind::Wall,
            Self::Slider => KeeperKind::Slider,
            Self::HotAndCold => KeeperKind::HotAndCold,
            Self::Bluffer(_) => KeeperKind::Bluffer,
            Self::Reader => KeeperKind::Reader,
            Self::SilentBluffer(_) | Self::Person => return None,
        })
    }

    pub fn bluffs(self) -> bool {
        matches!(self, Self::Bluffer(_) | Self::SilentBluffer(_))
    }
}

/// What the bluffer does while giving a hint. Links store the index.
#[derive(Clone, Copy, Debug, PartialEq, Eq, FromRepr)]
pub enum Gesture {
    Wink,
    Tongue,
    Whistle,
}

impl Gesture {
    /// The gesture that is `steps` further on, going round the three.
    pub(super) fn shifted(self, steps: u16) -> Self {
        Self::from_repr((self as usize + usize::from(steps)) % 3).unwrap_or(self)
    }
}
