//! The rating and its working, in whole tenths so that every device agrees. Halves round up.

use enum_map::EnumMap;

use super::{Build, Group, Position, Stat, Stats, weights};

pub const STATS_CAP: u16 = 100;
pub const MALUS_CAP: u16 = 30;

/// The malus points for each occurrence of `stat`.
pub fn malus_points(stat: Stat) -> u16 {
    match stat {
        Stat::YellowCards => 2,
        Stat::RedCards => 8,
        Stat::Offsides => 1,
        Stat::Goals | Stat::Assists | Stat::Saves => 0,
    }
}

/// The statistics points that a position earns for each occurrence of `stat`.
#[expect(clippy::match_same_arms, reason = "one line for each term of the rules")]
pub fn stat_points(position: Position, stat: Stat) -> u16 {
    match (position, stat) {
        (Position::Goalkeeper, Stat::Saves) => 5,
        (Position::Defender, Stat::Goals) => 8,
        (Position::Defender, Stat::Assists) => 5,
        (Position::Midfielder, Stat::Goals) => 5,
        (Position::Midfielder, Stat::Assists) => 8,
        (Position::Forward, Stat::Goals) => 10,
        (Position::Forward, Stat::Assists) => 4,
        _ => 0,
    }
}

/// The share of the overall rating that `stats_points` are worth.
pub fn worth_of(stats_points: u16) -> Tenths {
    overall(Tenths(0), stats_points, 0)
}

/// A figure with one decimal: `Tenths(679)` is 67.9. The type keeps it apart from whole points.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub struct Tenths(pub u16);

/// Whole points, held at a cap.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct CappedScore {
    pub points: u16,
    pub at_cap: bool,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Rating {
    pub means: EnumMap<Group, Tenths>,
    pub shares: EnumMap<Group, Tenths>,
    pub attributes: Tenths,
    pub stats: CappedScore,
    pub malus: CappedScore,
    pub overall: Tenths,
}

impl Rating {
    pub fn new(build: &Build, stats: Stats) -> Self {
        let weights = weights(build.position());
        let shares = EnumMap::from_fn(|group| share(build.budget(group), weights[group]));
        let attributes = Tenths(shares.values().map(|share| share.0).sum());
        let earned = score(stats, |stat| stat_points(build.position(), stat), STATS_CAP);
        let malus = score(stats, malus_points, MALUS_CAP);
        Self {
            means: EnumMap::from_fn(|group| mean(build.budget(group))),
            shares,
            attributes,
            stats: earned,
            malus,
            overall: overall(attributes, earned.points, malus.points),
        }
    }
}

fn divide_rounding_up_halves(dividend: u16, divisor: u16) -> u16 {
    (dividend + divisor / 2) / divisor
}

/// `sum ÷ 4`.
fn mean(sum: u16) -> Tenths {
    Tenths(divide_rounding_up_halves(sum * 10, 4))
}

/// `sum ÷ 4 × weight %`, computed from the exact mean rather than the rounded mean.
fn share(sum: u16, weight: u16) -> Tenths {
    Tenths(divide_rounding_up_halves(sum * weight, 40))
}

fn score(stats: Stats, points_each: impl Fn(Stat) -> u16, cap: u16) -> CappedScore {
    let points: u16 = stats.values().iter().map(|(stat, count)| count * points_each(stat)).sum();
    CappedScore { points: points.min(cap), at_cap: points >= cap }
}

/// `0.7 × attributes + 0.3 × stats − malus`, within 0 to 100.
fn overall(attributes: Tenths, stats: u16, malus: u16) -> Tenths {
    let hundredths = (7 * attributes.0 + 30 * stats).saturating_sub(100 * malus);
    Tenths(divide_rounding_up_halves(hundredths, 10).min(1000))
}
