//! Marks a sheet, by working out each figure again from the sheet's own inputs.

use enum_map::EnumMap;
use strum::IntoEnumIterator;

use super::budgets::{mark_budgets, weights_of};
use super::marks::{is_rounding_of, is_same, likely_cause, to_tenth};
use super::scores::mark_scores;
use super::{Cause, Mark, Mistake, Part, PrintedSheet, Working};
use crate::rules::number::Bounds;
use crate::rules::player::{
    AGE_BOUNDS, ATTRIBUTE_BOUNDS, Group, NUMBER_BOUNDS, STAT_BOUNDS, TOTAL_BOUNDS,
};

const POSITION_BOUNDS: Bounds = Bounds::new(1, 4);

#[derive(Clone, Debug, PartialEq)]
pub struct MarkedSheet {
    pub printed: PrintedSheet,
    /// The weights that the sheet was marked with, in per cent.
    pub weights: Option<EnumMap<Group, f64>>,
    /// Every part, in the order of the sheet.
    pub marks: Vec<(Part, Mark)>,
}

impl MarkedSheet {
    pub fn first_mistake(&self) -> Option<(Part, &Mistake)> {
        self.marks.iter().find_map(|(part, mark)| match mark {
            Mark::Wrong(mistake) => Some((*part, mistake)),
            _ => None,
        })
    }

    pub fn is_complete(&self) -> bool {
        self.marks.iter().all(|(_, mark)| !matches!(mark, Mark::Missing | Mark::Unchecked))
    }
}

pub fn mark(sheet: PrintedSheet) -> MarkedSheet {
    let weights = weights_of(&sheet);
    let total = sheet.total.map_or(Mark::Missing, |total| Mark::of_ranges([(total, TOTAL_BOUNDS)]));
    let budgets = mark_budgets(&sheet, weights);
    let are_budgets_wrong = matches!(budgets, Mark::Wrong(_));
    let mut marks = vec![
        (Part::Identity, mark_identity(&sheet)),
        (Part::Total, total),
        (Part::Budgets, budgets),
    ];
    for group in Group::iter() {
        let attributes = mark_attributes(&sheet, group, are_budgets_wrong);
        let mean = mark_mean(&sheet, group, &attributes);
        marks.extend([(Part::Attributes(group), attributes), (Part::Mean(group), mean)]);
    }
    marks.push((Part::Stats, mark_stats(&sheet)));
    let has_mistake = marks.iter().any(|(_, mark)| matches!(mark, Mark::Wrong(_)));
    marks.extend(mark_scores(&sheet, weights, has_mistake));
    MarkedSheet { printed: sheet, weights, marks }
}

fn mark_identity(sheet: &PrintedSheet) -> Mark {
    if !sheet.lines.contains_key(&Part::Identity) {
        return Mark::Missing;
    }
    let fields = [
        (sheet.number, NUMBER_BOUNDS),
        (sheet.age, AGE_BOUNDS),
        (sheet.position_number, POSITION_BOUNDS),
    ];
    Mark::of_ranges(fields.into_iter().filter_map(|(value, bounds)| Some((value?, bounds))))
}

fn mark_attributes(sheet: &PrintedSheet, group: Group, are_budgets_wrong: bool) -> Mark {
    let Some(values) = sheet.attributes[group] else { return Mark::Missing };
    let ranges = Mark::of_ranges(values.map(|value| (value, ATTRIBUTE_BOUNDS)));
    match sheet.budgets[group] {
        _ if !ranges.is_right() => ranges,
        None => Mark::Unchecked,
        Some(budget) if is_same(values.iter().sum(), budget) => Mark::Right,
        Some(_) if are_budgets_wrong => Mark::Follows,
        Some(budget) => {
            Mark::wrong(Working::Remainder { values, budget }, Some(Cause::FourthIsNotTheRest))
        }
    }
}

fn mark_mean(sheet: &PrintedSheet, group: Group, attributes: &Mark) -> Mark {
    let (Some(printed), Some(values)) = (sheet.means[group], sheet.attributes[group]) else {
        return Mark::Missing;
    };
    let exact = values.iter().sum::<f64>() / 4.0;
    let is_of_the_budget =
        sheet.budgets[group].is_some_and(|budget| is_rounding_of(printed, budget / 4.0));
    if is_rounding_of(printed, exact) {
        Mark::right(printed, to_tenth(exact))
    } else if is_of_the_budget && !attributes.is_right() {
        Mark::Follows
    } else {
        let typed: f64 = values[..3].iter().sum();
        let faults = [
            (Cause::WholeDivision, exact.floor()),
            (Cause::MissingTerm, typed / 3.0),
            (Cause::MissingTerm, typed / 4.0),
        ];
        let cause = likely_cause(printed, faults);
        Mark::wrong(Working::Mean { printed, values, expected: to_tenth(exact) }, cause)
    }
}

fn mark_stats(sheet: &PrintedSheet) -> Mark {
    let ranges = Mark::of_ranges(sheet.stats.values().flatten().map(|count| (*count, STAT_BOUNDS)));
    if ranges.is_right() && sheet.stats.values().any(Option::is_none) {
        Mark::Missing
    } else {
        ranges
    }
}
