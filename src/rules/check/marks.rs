//! What marking says of each part of a sheet.

use enum_map::EnumMap;

use crate::rules::number::Bounds;
use crate::rules::player::{Group, Position};

/// Half a tenth, and a little more for the error of a `float`.
const ROUNDING: f64 = 0.0501;

#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub enum Part {
    Identity,
    Total,
    Budgets,
    Attributes(Group),
    Mean(Group),
    Stats,
    AttributeScore,
    StatsScore,
    Malus,
    Rating,
}

#[derive(Clone, Debug, PartialEq)]
pub enum Mark {
    Right,
    /// Right, but rounded otherwise than in the exercise, whose figures these are.
    RoundedOtherwise(Vec<f64>),
    Wrong(Mistake),
    /// Not the right figure, but worked out correctly from an earlier mistake.
    Follows,
    Missing,
    /// A line that it depends on is missing.
    Unchecked,
}

#[derive(Clone, Debug, PartialEq)]
pub struct Mistake {
    pub working: Working,
    pub cause: Option<Cause>,
}

/// What was printed, what was expected, and how to get there.
#[derive(Clone, Debug, PartialEq)]
pub enum Working {
    /// The value should be a whole number within the bounds.
    Range {
        value: f64,
        bounds: Bounds,
    },
    /// The budgets should add up to the total.
    BudgetSum {
        budgets: EnumMap<Group, f64>,
        total: f64,
    },
    /// Each budget should be its weight, in per cent, of the total.
    Shares {
        total: f64,
        weights: EnumMap<Group, f64>,
    },
    /// The fourth value should be the budget less the other three.
    Remainder {
        values: [f64; 4],
        budget: f64,
    },
    Mean {
        printed: f64,
        values: [f64; 4],
        expected: f64,
    },
    /// Each term is a factor and a value. `expected` is their sum once rounded and capped.
    Sum {
        printed: f64,
        terms: Vec<(f64, f64)>,
        expected: f64,
    },
}

/// The usual mistakes.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Cause {
    OutOfRange,
    LostPoints,
    RoundedUp,
    FourthIsNotTheRest,
    WholeDivision,
    Unweighted,
    OtherPosition(Position),
    SwappedCoefficients,
    NoCap,
    NoFloor,
    MalusNotSubtracted,
    /// One term of a sum, or one attribute of a mean, was left out.
    MissingTerm,
    /// The program printed `nan` or `inf`.
    NotANumber,
}

impl Mark {
    pub fn is_right(&self) -> bool {
        matches!(self, Self::Right | Self::RoundedOtherwise(_))
    }

    pub(super) fn wrong(working: Working, cause: Option<Cause>) -> Self {
        Self::Wrong(Mistake { working, cause })
    }

    /// The mark of a figure that is right. `exercise` is what the exercise prints in its place.
    pub(super) fn right(printed: f64, exercise: f64) -> Self {
        if is_same(printed, exercise) {
            Self::Right
        } else {
            Self::RoundedOtherwise(vec![exercise])
        }
    }

    /// `Right` if each value is a whole number within its bounds.
    pub(super) fn of_ranges(values: impl IntoIterator<Item = (f64, Bounds)>) -> Self {
        let is_allowed = |(value, bounds): &(f64, Bounds)| {
            value.fract() == 0.0 && (bounds.min.into()..=bounds.max.into()).contains(value)
        };
        match values.into_iter().find(|each| !is_allowed(each)) {
            Some((value, bounds)) => {
                Self::wrong(Working::Range { value, bounds }, Some(Cause::OutOfRange))
            }
            None => Self::Right,
        }
    }
}

pub(super) fn is_same(one: f64, other: f64) -> bool {
    (one - other).abs() < 1e-6
}

/// Whether `printed` is `exact` to a tenth or better, with a half going either way.
pub(super) fn is_rounding_of(printed: f64, exact: f64) -> bool {
    (printed - exact).abs() <= ROUNDING
}

/// Rounds as the exercise does: to a tenth, with halves going up.
pub(super) fn to_tenth(exact: f64) -> f64 {
    (exact * 10.0 + 1e-6).round() / 10.0
}

/// The cause of the first faulty calculation that gives the `printed` figure.
pub(super) fn likely_cause(
    printed: f64,
    faults: impl IntoIterator<Item = (Cause, f64)>,
) -> Option<Cause> {
    if printed.is_nan() {
        return Some(Cause::NotANumber);
    }
    faults.into_iter().find(|(_, figure)| is_rounding_of(printed, *figure)).map(|(cause, _)| cause)
}
