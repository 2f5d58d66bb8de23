//! Marks the last four lines of a sheet: the two scores, the malus and the rating.

use enum_map::EnumMap;
use strum::IntoEnumIterator;

use super::budgets::{ByGroup, all_four, usual_weights};
use super::marks::{is_rounding_of, likely_cause, to_tenth};
use super::{Cause, Mark, Part, PrintedSheet, Working};
use crate::rules::number::Bounds;
use crate::rules::player::{
    Group, MALUS_CAP, Position, STATS_CAP, Stat, malus_points, stat_points,
};

/// A marked score, with what the rating needs to know of it.
struct Score {
    mark: Mark,
    printed: Option<f64>,
    /// Every value that a right program may have, the exercise's first. Empty if none is known.
    right: Vec<f64>,
    /// The value before any cap.
    uncapped: Option<f64>,
}

impl Score {
    /// A score that cannot be worked out, and is taken as printed.
    fn unchecked(printed: Option<f64>) -> Self {
        let mark = if printed.is_some() { Mark::Unchecked } else { Mark::Missing };
        Self { mark, printed, right: printed.into_iter().collect(), uncapped: None }
    }

    /// The value that the pupil's program went on with.
    fn used(&self) -> Option<f64> {
        self.printed.or(self.right.first().copied())
    }
}

/// `has_mistake` says whether an earlier line is wrong.
pub(super) fn mark_scores(
    sheet: &PrintedSheet,
    weights: Option<ByGroup>,
    has_mistake: bool,
) -> [(Part, Mark); 4] {
    let attributes = attribute_score(sheet, weights, has_mistake)
        .unwrap_or_else(|| Score::unchecked(sheet.attribute_score));
    let stats = stats_score(sheet).unwrap_or_else(|| unchecked_up_to(sheet.stats_score, STATS_CAP));
    // A malus may be printed with its minus sign.
    let printed_malus = sheet.malus.map(f64::abs);
    let malus =
        malus(sheet, printed_malus).unwrap_or_else(|| unchecked_up_to(printed_malus, MALUS_CAP));
    let rating = match sheet.rating {
        Some(printed) => mark_rating(printed, [&attributes, &stats, &malus], has_mistake)
            .unwrap_or(Mark::Unchecked),
        None => Mark::Missing,
    };
    [
        (Part::AttributeScore, attributes.mark),
        (Part::StatsScore, stats.mark),
        (Part::Malus, malus.mark),
        (Part::Rating, rating),
    ]
}

fn unchecked_up_to(printed: Option<f64>, cap: u16) -> Score {
    let mut score = Score::unchecked(printed);
    if let Some(value) = printed.filter(|value| *value > cap.into()) {
        score.mark =
            Mark::wrong(Working::Range { value, bounds: Bounds::new(0, cap) }, Some(Cause::NoCap));
    }
    score
}

fn weighted(means: ByGroup, weights: ByGroup, round: fn(f64) -> f64) -> f64 {
    Group::iter().map(|group| round(means[group] * weights[group] / 100.0)).sum()
}

/// The attribute scores that these means can give: with each share rounded as in the exercise, with
/// any of the halves rounded down instead, and with no share rounded.
fn honest_scores(means: ByGroup, weights: ByGroup) -> Vec<f64> {
    let highest = weighted(means, weights, to_tenth);
    let lowest = weighted(means, weights, |share| to_tenth(share - 1e-4));
    let rounded = (0..=4).map(|halves| highest - f64::from(halves) / 10.0);
    let mut scores: Vec<f64> = rounded.filter(|score| *score > lowest - 1e-6).collect();
    scores.push(weighted(means, weights, |share| share));
    scores
}

fn attribute_score(
    sheet: &PrintedSheet,
    weights: Option<ByGroup>,
    has_mistake: bool,
) -> Option<Score> {
    let weights = weights?;
    let of_budgets = sheet.budgets.map(|_, budget| budget.map(|budget| budget / 4.0));
    let of_values = |group, values: Option<[f64; 4]>| {
        values.map(|values| values.iter().sum::<f64>() / 4.0).or(of_budgets[group])
    };
    let means = all_four(sheet.attributes.map(of_values))?;
    let printed_means = sheet.means.map(|group, printed| printed.unwrap_or(means[group]));

    let mut right = honest_scores(means, weights);
    // A program may also go on with its means once they are rounded.
    if Group::iter().all(|group| is_rounding_of(printed_means[group], means[group])) {
        right.extend(honest_scores(printed_means, weights));
    }
    // It may also weigh each group by its budget, which is the group's weight once rounded.
    if let Some(budgets) = all_four(sheet.budgets).filter(|_| !has_mistake) {
        let total: f64 = budgets.values().sum();
        let shares = budgets.map(|_, budget| 100.0 * budget / total);
        right.push(weighted(means, shares, |share| share));
    }
    let mut following = honest_scores(printed_means, weights);
    following.extend(
        all_four(of_budgets).map(|means| honest_scores(means, weights)).unwrap_or_default(),
    );

    let gives =
        |scores: &[f64], printed| scores.iter().any(|score| is_rounding_of(printed, *score));
    let mark = match sheet.attribute_score {
        None => Mark::Missing,
        Some(printed) if gives(&right, printed) => {
            right.push(printed);
            Mark::right(printed, right[0])
        }
        Some(printed) if has_mistake && gives(&following, printed) => Mark::Follows,
        Some(printed) => {
            let terms = Group::iter().map(|group| (weights[group] / 100.0, means[group])).collect();
            let working = Working::Sum { printed, terms, expected: right[0] };
            Mark::wrong(working, likely_cause(printed, weighting_faults(means, weights)))
        }
    };
    Some(Score { mark, printed: sheet.attribute_score, right, uncapped: None })
}

fn weighting_faults(means: ByGroup, weights: ByGroup) -> Vec<(Cause, f64)> {
    let exact = |means, weights| weighted(means, weights, |share| share);
    let mut faults = vec![
        (Cause::Unweighted, means.values().sum::<f64>() / 4.0),
        (Cause::Unweighted, means.values().sum()),
        (Cause::WholeDivision, 0.0),
        (Cause::WholeDivision, exact(means, weights).floor()),
        (Cause::WholeDivision, weighted(means, weights, f64::floor)),
        (Cause::WholeDivision, exact(means.map(|_, mean| mean.floor()), weights)),
    ];
    for position in Position::iter() {
        let scores = honest_scores(means, usual_weights(position));
        faults.extend(scores.into_iter().map(|score| (Cause::OtherPosition(position), score)));
    }
    for fewer in with_one_left_out(weights.into_array()) {
        faults.push((Cause::MissingTerm, exact(means, EnumMap::from_array(fewer))));
    }
    for swapped in with_two_swapped(weights.into_array()) {
        faults.push((Cause::SwappedCoefficients, exact(means, EnumMap::from_array(swapped))));
    }
    faults
}

fn with_two_swapped<const N: usize>(factors: [f64; N]) -> Vec<[f64; N]> {
    let mut all = Vec::new();
    for one in 0..N {
        for other in 0..one {
            let mut swapped = factors;
            swapped.swap(one, other);
            all.push(swapped);
        }
    }
    all
}

fn with_one_left_out<const N: usize>(factors: [f64; N]) -> [[f64; N]; N] {
    std::array::from_fn(|left_out| {
        let mut fewer = factors;
        fewer[left_out] = 0.0;
        fewer
    })
}

/// Three of the season's figures, each times its factor, added up and held at a cap.
struct CappedSum {
    counts: [f64; 3],
    cap: f64,
}

impl CappedSum {
    fn of(sheet: &PrintedSheet, stats: [Stat; 3], cap: u16) -> Option<Self> {
        let [first, second, third] = stats.map(|stat| sheet.stats[stat]);
        Some(Self { counts: [first?, second?, third?], cap: cap.into() })
    }

    fn uncapped(&self, factors: [f64; 3]) -> f64 {
        factors.iter().zip(self.counts).map(|(factor, count)| factor * count).sum()
    }

    fn with(&self, factors: [f64; 3]) -> f64 {
        self.uncapped(factors).min(self.cap)
    }

    /// `mix_ups` are other factors that a pupil may have used.
    fn score(
        &self,
        printed: Option<f64>,
        factors: [f64; 3],
        mut mix_ups: Vec<(Cause, [f64; 3])>,
    ) -> Score {
        let expected = self.with(factors);
        let uncapped = self.uncapped(factors);
        mix_ups.extend(with_one_left_out(factors).map(|each| (Cause::MissingTerm, each)));
        mix_ups.extend(
            with_two_swapped(factors).into_iter().map(|each| (Cause::SwappedCoefficients, each)),
        );
        let mark = match printed {
            None => Mark::Missing,
            Some(printed) if is_rounding_of(printed, expected) => Mark::Right,
            Some(printed) => {
                let faults =
                    mix_ups.into_iter().map(|(cause, factors)| (cause, self.with(factors)));
                let cause =
                    likely_cause(printed, [(Cause::NoCap, uncapped)].into_iter().chain(faults));
                let terms =
                    factors.into_iter().zip(self.counts).filter(|(factor, _)| *factor > 0.0);
                Mark::wrong(Working::Sum { printed, terms: terms.collect(), expected }, cause)
            }
        };
        Score { mark, printed, right: vec![expected], uncapped: Some(uncapped) }
    }
}

fn stats_score(sheet: &PrintedSheet) -> Option<Score> {
    let stats = [Stat::Goals, Stat::Assists, Stat::Saves];
    let factors = |position| stats.map(|stat| f64::from(stat_points(position, stat)));
    let mix_ups = Position::iter().map(|other| (Cause::OtherPosition(other), factors(other)));
    let sum = CappedSum::of(sheet, stats, STATS_CAP)?;
    Some(sum.score(sheet.stats_score, factors(sheet.position?), mix_ups.collect()))
}

fn malus(sheet: &PrintedSheet, printed: Option<f64>) -> Option<Score> {
    let stats = [Stat::YellowCards, Stat::RedCards, Stat::Offsides];
    let factors = stats.map(|stat| f64::from(malus_points(stat)));
    Some(CappedSum::of(sheet, stats, MALUS_CAP)?.score(printed, factors, Vec::new()))
}

fn unheld_rating(attributes: f64, stats: f64, malus: f64) -> f64 {
    0.7 * attributes + 0.3 * stats - malus
}

fn rating(attributes: f64, stats: f64, malus: f64) -> f64 {
    unheld_rating(attributes, stats, malus).clamp(0.0, 100.0)
}

/// What each usual mistake makes of the rating. `uncapped` is the statistics score and the malus
/// before their caps.
fn rating_faults(attributes: f64, stats: f64, malus: f64, uncapped: [f64; 2]) -> [(Cause, f64); 8] {
    let unheld = unheld_rating(attributes, stats, malus);
    [
        (if unheld < 0.0 { Cause::NoFloor } else { Cause::NoCap }, unheld),
        (Cause::NoCap, rating(attributes, uncapped[0], uncapped[1])),
        (Cause::SwappedCoefficients, rating(stats, attributes, malus)),
        (Cause::MalusNotSubtracted, rating(attributes, stats, 0.0)),
        (Cause::MalusNotSubtracted, rating(attributes, stats, -malus)),
        (Cause::WholeDivision, rating(attributes, stats, malus).floor()),
        (Cause::WholeDivision, 0.0),
        (Cause::WholeDivision, (0.7 * attributes).floor() + (0.3 * stats).floor() - malus),
    ]
}

/// `None` if a score is neither printed nor can be worked out.
fn mark_rating(printed: f64, scores: [&Score; 3], has_mistake: bool) -> Option<Mark> {
    let [attribute_score, stats_score, malus_score] = scores;
    let right_with = |attributes: &f64| {
        Some(rating(*attributes, *stats_score.right.first()?, *malus_score.right.first()?))
    };
    let right: Vec<f64> = attribute_score.right.iter().filter_map(right_with).collect();
    let exercise = to_tenth(*right.first()?);
    if right.iter().any(|each| is_rounding_of(printed, *each)) {
        return Some(Mark::right(printed, exercise));
    }

    let attributes = attribute_score.used()?;
    let stats = stats_score.used()?;
    let malus = malus_score.used()?;
    let own = rating(attributes, stats, malus);
    // The program's attribute score may be half a tenth away from what it printed.
    let unrounded = [attributes, attributes - 0.05, attributes + 0.05];
    let follows = unrounded.iter().any(|each| is_rounding_of(printed, rating(*each, stats, malus)));
    let has_wrong_score = scores.iter().any(|score| matches!(score.mark, Mark::Wrong(_)));
    if follows && (has_mistake || has_wrong_score) {
        return Some(Mark::Follows);
    }

    let uncapped = [stats_score.uncapped.unwrap_or(stats), malus_score.uncapped.unwrap_or(malus)];
    let faults = unrounded.into_iter().flat_map(|each| rating_faults(each, stats, malus, uncapped));
    // A calculation that gives the right figure explains nothing.
    let faults = faults.filter(|(_, figure)| !is_rounding_of(own, *figure));
    let terms = vec![(0.7, attributes), (0.3, stats), (-1.0, malus)];
    Some(Mark::wrong(
        Working::Sum { printed, terms, expected: to_tenth(own) },
        likely_cause(printed, faults),
    ))
}
