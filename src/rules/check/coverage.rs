//! The rules that a pupil's sheets have not put to the test.

use strum::IntoEnumIterator;

use super::MarkedSheet;
use crate::rules::player::{MALUS_CAP, Position, STATS_CAP, Stat, malus_points, stat_points};

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Untried {
    Position(Position),
    StatsCap,
    /// Yellow cards, red cards and offsides, all counted in one malus.
    WholeMalus,
    MalusCap,
    /// A total that leaves points over when it is split.
    SparePoints,
    /// A mean that is not a whole number.
    DecimalMean,
}

const RULES: [Untried; 5] = [
    Untried::StatsCap,
    Untried::WholeMalus,
    Untried::MalusCap,
    Untried::SparePoints,
    Untried::DecimalMean,
];

pub fn untried(sheets: &[MarkedSheet]) -> Vec<Untried> {
    let all = RULES.into_iter().chain(Position::iter().map(Untried::Position));
    all.filter(|rule| !sheets.iter().any(|sheet| tries(sheet, *rule))).collect()
}

fn tries(MarkedSheet { printed, weights, .. }: &MarkedSheet, rule: Untried) -> bool {
    let count = |stat| printed.stats[stat].unwrap_or(0.0);
    let points = |worth: &dyn Fn(Stat) -> u16| {
        Stat::iter().map(|stat| count(stat) * f64::from(worth(stat))).sum::<f64>()
    };
    let earned =
        printed.position.map_or(0.0, |position| points(&|stat| stat_points(position, stat)));
    let malus = points(&malus_points);
    match rule {
        Untried::Position(position) => printed.position == Some(position) && earned > 0.0,
        Untried::StatsCap => earned > STATS_CAP.into(),
        Untried::WholeMalus => {
            Stat::iter().all(|stat| malus_points(stat) == 0 || count(stat) > 0.0)
                && malus <= MALUS_CAP.into()
        }
        Untried::MalusCap => malus > MALUS_CAP.into(),
        Untried::SparePoints => printed.total.zip(*weights).is_some_and(|(total, weights)| {
            weights.values().any(|weight| total * weight % 100.0 > 0.0)
        }),
        Untried::DecimalMean => printed.means.values().flatten().any(|mean| mean.fract() > 0.0),
    }
}
