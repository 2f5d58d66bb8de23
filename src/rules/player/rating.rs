//! The rating and its working, in whole tenths so that every device agrees. Halves round up.

use super::{Build, Group, Position, Stat, Stats, weights};

pub const STATS_CAP: u16 = 100;
pub const MALUS_CAP: u16 = 30;

/// What each goal, assist, save, yellow card, red card and offside costs.
pub const MALUS_POINTS: [u16; Stat::COUNT] = [0, 0, 0, 2, 8, 1];

/// What each of them earns in a position.
pub fn stat_points(position: Position) -> [u16; Stat::COUNT] {
    match position {
        Position::Goalkeeper => [0, 0, 5, 0, 0, 0],
        Position::Defender => [8, 5, 0, 0, 0, 0],
        Position::Midfielder => [5, 8, 0, 0, 0, 0],
        Position::Forward => [10, 4, 0, 0, 0, 0],
    }
}

/// What points of the statistics score add to the rating.
pub fn worth_of(stats_points: u16) -> Tenths {
    overall(Tenths(0), stats_points, 0)
}

/// A figure with one decimal: `Tenths(679)` is 67.9. The type keeps it apart from whole points.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub struct Tenths(pub u16);

/// Whole points, held at a cap.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Score {
    pub points: u16,
    pub at_cap: bool,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Rating {
    pub means: [Tenths; Group::COUNT],
    pub shares: [Tenths; Group::COUNT],
    pub attributes: Tenths,
    pub stats: Score,
    pub malus: Score,
    pub overall: Tenths,
}

impl Rating {
    pub fn new(build: &Build, stats: Stats) -> Self {
        let weights = weights(build.position());
        let shares = Group::ALL.map(|group| share(build.budget(group), weights[group]));
        let attributes = Tenths(shares.iter().map(|share| share.0).sum());
        let earned = score(stats, stat_points(build.position()), STATS_CAP);
        let malus = score(stats, MALUS_POINTS, MALUS_CAP);
        Self {
            means: Group::ALL.map(|group| mean(build.budget(group))),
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

/// `sum ÷ 4 × weight %`, from the exact mean and not the one shown.
fn share(sum: u16, weight: u16) -> Tenths {
    Tenths(divide_rounding_up_halves(sum * weight, 40))
}

fn score(stats: Stats, points_each: [u16; Stat::COUNT], cap: u16) -> Score {
    let points: u16 = Stat::ALL.iter().map(|stat| stats.values()[*stat] * points_each[*stat]).sum();
    Score { points: points.min(cap), at_cap: points >= cap }
}

/// `0.7 × attributes + 0.3 × stats − malus`, within 0 to 100.
fn overall(attributes: Tenths, stats: u16, malus: u16) -> Tenths {
    let hundredths = (7 * attributes.0 + 30 * stats).saturating_sub(100 * malus);
    Tenths(divide_rounding_up_halves(hundredths, 10).min(1000))
}
