//! Marks the four budgets, and finds the weights that a sheet uses.

use enum_map::EnumMap;
use strum::IntoEnumIterator;

use super::marks::is_same;
use super::{Cause, Mark, PrintedSheet, Working};
use crate::rules::player::{Group, Position, TOTAL_BOUNDS, split, weights};
use crate::rules::sort::sort_by_key;

pub(super) type ByGroup = EnumMap<Group, f64>;

/// The weights of a position in this app, in per cent.
pub(super) fn usual_weights(position: Position) -> ByGroup {
    weights(position).map(|_, weight| weight.into())
}

/// `None` if any group lacks its figure.
pub(super) fn all_four(figures: EnumMap<Group, Option<f64>>) -> Option<ByGroup> {
    figures.values().all(Option::is_some).then(|| figures.map(|_, figure| figure.unwrap_or(0.0)))
}

/// The exercise gives only the goalkeeper's weights. Others are read from the budgets or, if those
/// do not add up, from each group's attributes.
pub(super) fn weights_of(sheet: &PrintedSheet) -> Option<ByGroup> {
    if sheet.position == Some(Position::Goalkeeper) {
        return Some(usual_weights(Position::Goalkeeper));
    }
    let spent = sheet.attributes.map(|_, values| values.map(|values| values.iter().sum()));
    let mut sources: Vec<ByGroup> =
        [sheet.budgets, spent].into_iter().filter_map(all_four).collect();
    let misses_the_total = |figures: &ByGroup| {
        sheet.total.is_some_and(|total| !is_same(figures.values().sum(), total))
    };
    sort_by_key(&mut sources, misses_the_total);
    let read = sources.into_iter().find_map(weights_in);
    read.or(sheet.position.map(usual_weights))
}

/// The whole percentages that give these budgets, or else the half percentages.
fn weights_in(budgets: ByGroup) -> Option<ByGroup> {
    let total: f64 = budgets.values().sum();
    let to_nearest =
        |step: f64| budgets.map(|_, budget| (100.0 * budget / total / step).round() * step);
    let adds_up = |weights: &ByGroup| is_same(weights.values().sum(), 100.0);
    let candidates = [to_nearest(1.0), to_nearest(0.5)].into_iter().filter(adds_up);
    let fitting = candidates.clone().find(|weights| is_fair_split(budgets, total, *weights));
    fitting.or(candidates.clone().next())
}

fn shares(total: f64, weights: ByGroup) -> ByGroup {
    weights.map(|_, weight| total * weight / 100.0)
}

/// Whether the budgets are the shares rounded down, with the spare points given to any groups, or
/// three shares rounded to the nearest point and what is left.
fn is_fair_split(budgets: ByGroup, total: f64, weights: ByGroup) -> bool {
    let shares = shares(total, weights);
    let has_its_floor = |group| budgets[group] >= shares[group].floor();
    let is_nearest = |group: &Group| (budgets[*group] - shares[*group]).abs() <= 0.5;
    budgets.values().all(|budget| budget.fract() == 0.0)
        && is_same(budgets.values().sum(), total)
        && (Group::iter().all(has_its_floor) || Group::iter().filter(is_nearest).count() >= 3)
}

pub(super) fn mark_budgets(sheet: &PrintedSheet, weights: Option<ByGroup>) -> Mark {
    let Some(budgets) = all_four(sheet.budgets) else { return Mark::Missing };
    let sum: f64 = budgets.values().sum();
    let total = sheet.total.unwrap_or(sum);
    let Some(weights) = weights else { return Mark::Unchecked };
    let shares = shares(total, weights);
    if !is_same(sum, total) {
        let is_rounded = Group::iter().all(|group| (budgets[group] - shares[group]).abs() < 1.0);
        let cause = match sum {
            0.0 => Some(Cause::WholeDivision),
            _ if !is_rounded => None,
            _ if sum < total => Some(Cause::LostPoints),
            _ => Some(Cause::RoundedUp),
        };
        return Mark::wrong(Working::BudgetSum { budgets, total }, cause);
    }
    if !is_fair_split(budgets, total, weights) {
        let other =
            Position::iter().find(|other| is_fair_split(budgets, total, usual_weights(*other)));
        return Mark::wrong(Working::Shares { total, weights }, other.map(Cause::OtherPosition));
    }
    match exercise_split(total, weights).filter(|exercise| *exercise != budgets) {
        Some(exercise) => Mark::RoundedOtherwise(exercise.into_values().collect()),
        None => Mark::Right,
    }
}

/// The budgets that this app gives. `None` if it has no position with these weights.
fn exercise_split(total: f64, weights: ByGroup) -> Option<ByGroup> {
    let total =
        (TOTAL_BOUNDS.min..=TOTAL_BOUNDS.max).find(|each| is_same((*each).into(), total))?;
    let position = Position::iter().find(|position| usual_weights(*position) == weights)?;
    Some(split(total, position).map(|_, budget| budget.into()))
}
