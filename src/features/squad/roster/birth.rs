//! Dates and years of birth, in the spellings that spreadsheets write. Only the age is kept.

use serde::{Deserialize, Serialize};
use time::{Date, Duration, Month};

use super::cell::{folded, unguarded};
use crate::rules::calendar::Day;

/// Folded. A month may be cut short, to three letters or more.
const MONTHS: [&str; 12] = [
    "january janvier",
    "february fevrier",
    "march mars",
    "april avril",
    "may mai",
    "june juin",
    "july juillet",
    "august aout",
    "september septembre",
    "october octobre",
    "november novembre",
    "december decembre",
];

/// Which comes first in `02/11/2018`.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Deserialize, Serialize)]
pub enum DateOrder {
    #[default]
    DayFirst,
    MonthFirst,
}

impl DateOrder {
    pub fn other(self) -> Self {
        if self == Self::DayFirst { Self::MonthFirst } else { Self::DayFirst }
    }
}

/// What a column's dates say about their order.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub enum OrderSign {
    /// Either order gives the same dates.
    #[default]
    NotNeeded,
    Known(DateOrder),
    Unclear,
}

impl OrderSign {
    pub(super) fn of<'a>(cells: impl Iterator<Item = &'a str>) -> Self {
        let mut day_first = 0;
        let mut month_first = 0;
        let mut either = 0;
        for written in cells.filter_map(Spelling::read) {
            match written {
                Spelling::EitherOrder([13..=31, 1..=12], _) => day_first += 1,
                Spelling::EitherOrder([1..=12, 13..=31], _) => month_first += 1,
                Spelling::EitherOrder([one, other], _) if one != other => either += 1,
                _ => {}
            }
        }
        match (day_first, month_first, either) {
            (0, 0, 0) => Self::NotNeeded,
            _ if day_first > month_first => Self::Known(DateOrder::DayFirst),
            _ if day_first < month_first => Self::Known(DateOrder::MonthFirst),
            _ => Self::Unclear,
        }
    }
}

#[derive(Clone, Copy)]
enum Spelling {
    Year(i32),
    /// The year, the month and the day.
    Date(i32, u8, u8),
    /// Two small numbers, then the year.
    EitherOrder([u8; 2], i32),
}

impl Spelling {
    /// A weekday, a time of day and an age in brackets are passed over.
    fn read(text: &str) -> Option<Self> {
        let text = unguarded(text).split('(').next()?;
        // A number such as `1.10E+01` would pass for three parts of a date.
        if text.to_ascii_lowercase().contains("e+") {
            return None;
        }
        let before_time =
            text.split_once(':').map(|(start, _)| start.trim_end_matches(char::is_numeric));
        let text = before_time.unwrap_or(text);
        let text = text
            .strip_suffix(".0")
            .or(text.strip_suffix(",0"))
            .filter(|whole| whole.len() <= 5)
            .unwrap_or(text);
        let figures: Vec<&str> =
            text.split(|c: char| !c.is_ascii_digit()).filter(|run| !run.is_empty()).collect();
        // The last, since "mar." may also be a Tuesday.
        let month = text.rsplit(|c: char| !c.is_alphabetic()).find_map(month_named);
        let small = |figure: &str| if figure.len() <= 2 { figure.parse::<u8>().ok() } else { None };
        let year =
            |figure: &str| if matches!(figure.len(), 2 | 4) { figure.parse().ok() } else { None };
        Some(match (&figures[..], month) {
            ([first, day], Some(month)) if first.len() == 4 => {
                Self::Date(year(first)?, month, small(day)?)
            }
            ([day, last], Some(month)) => Self::Date(year(last)?, month, small(day)?),
            ([first, month, day], None) if first.len() == 4 => {
                Self::Date(year(first)?, small(month)?, small(day)?)
            }
            ([one, other, last], None) => {
                Self::EitherOrder([small(one)?, small(other)?], year(last)?)
            }
            ([only], None) if *only == text.trim() => Self::one_number(only)?,
            _ => return None,
        })
    }

    /// A year, a spreadsheet's count of days, or `20150314`.
    fn one_number(digits: &str) -> Option<Self> {
        let number: i32 = digits.parse().ok()?;
        let part = |value: i32| u8::try_from(value % 100).ok();
        match digits.len() {
            4 => Some(Self::Year(number)),
            5 => {
                let origin = Date::from_calendar_date(1899, Month::December, 30).ok()?;
                let date = origin.checked_add(Duration::days(number.into()))?;
                Some(Self::Date(date.year(), date.month().into(), date.day()))
            }
            8 => Some(Self::Date(number / 10_000, part(number / 100)?, part(number)?)),
            _ => None,
        }
    }
}

fn month_named(word: &str) -> Option<u8> {
    let word = folded(word);
    let is_it =
        |names: &str| word.len() >= 3 && names.split(' ').any(|name| name.starts_with(&word));
    (1..).zip(MONTHS).find(|(_, names)| is_it(names)).map(|(number, _)| number)
}

/// A whole date, with its separators or its month's name. A bare number may be anything.
pub(super) fn is_a_date(text: &str) -> bool {
    Spelling::read(text).is_some() && !text.trim().bytes().all(|byte| byte.is_ascii_digit())
}

pub(super) fn is_a_year(text: &str) -> bool {
    matches!(Spelling::read(text), Some(Spelling::Year(1900..=2200)))
}

/// A year alone gives the age reached in this one. `None` is no date that has come.
pub(super) fn age(text: &str, order: DateOrder, today: Day) -> Option<u16> {
    let (year, month, day) = match (Spelling::read(text)?, order) {
        (Spelling::Year(year), _) => (year, 1, 1),
        (Spelling::Date(year, month, day), _)
        | (Spelling::EitherOrder([day, month], year), DateOrder::DayFirst)
        | (Spelling::EitherOrder([month, day], year), DateOrder::MonthFirst) => (year, month, day),
    };
    // Two digits are the last such year that has come.
    let year = if year < 100 { today.year() - (today.year() - year) % 100 } else { year };
    today.age_of(Date::from_calendar_date(year, month.try_into().ok()?, day).ok()?)
}
