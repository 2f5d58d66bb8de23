//! Calendar dates, with no clock and no time zone: the browser says what day it is.

use std::fmt;
use std::str::FromStr;

use serde_with::{DeserializeFromStr, SerializeDisplay};
use time::{Date, Duration};

/// A date from 1970 to 9999.
#[derive(
    Clone, Copy, Debug, PartialEq, Eq, Hash, PartialOrd, Ord, DeserializeFromStr, SerializeDisplay,
)]
pub struct Day(Date);

/// A month of a year.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, PartialOrd, Ord)]
pub struct Month(Day);

#[derive(Clone, Copy, Debug, PartialEq, Eq, thiserror::Error)]
#[error("not a date from 1970 to 9999")]
pub struct DateError;

impl Day {
    pub const EPOCH: Self = Self::new(1970, 1, 1).unwrap();

    /// `None` for a date that does not exist.
    pub const fn new(year: i32, month: u8, day: u8) -> Option<Self> {
        if year < 1970 || month < 1 || month > 12 {
            return None;
        }
        match Date::from_calendar_date(year, time::Month::January.nth_next(month - 1), day) {
            Ok(date) => Some(Self(date)),
            Err(_) => None,
        }
    }

    pub fn year(self) -> i32 {
        self.0.year()
    }

    /// The age on this day of someone born on `birth` (even before 1970). `None` if not yet born.
    pub fn age_of(self, birth: Date) -> Option<u16> {
        let in_year = |date: Date| (u8::from(date.month()), date.day());
        let years = self.year() - birth.year() - i32::from(in_year(self.0) < in_year(birth));
        years.try_into().ok()
    }

    pub fn day_of_month(self) -> u8 {
        self.0.day()
    }

    /// From 0 for a Monday.
    pub fn day_of_week(self) -> u8 {
        self.0.weekday().number_days_from_monday()
    }

    pub fn month(self) -> Month {
        Month(self.0.replace_day(1).map_or(self, Self))
    }

    pub fn plus(self, days: u32) -> Self {
        Self(self.0.saturating_add(Duration::days(days.into())))
    }

    pub fn previous(self) -> Self {
        self.0.previous_day().map_or(self, Self).max(Self::EPOCH)
    }

    /// `None` if `earlier` is later.
    pub fn days_since(self, earlier: Self) -> Option<u32> {
        (self.0 - earlier.0).whole_days().try_into().ok()
    }
}

impl Month {
    pub fn first_day(self) -> Day {
        self.0
    }

    pub fn days(self) -> impl Iterator<Item = Day> {
        let Day(first) = self.0;
        (1..=31).map_while(move |day| first.replace_day(day).ok().map(Day))
    }

    pub fn previous(self) -> Self {
        self.0.previous().month()
    }

    pub fn next(self) -> Self {
        self.0.plus(31).month()
    }
}

/// Reads `2026-12-01`, and no other form.
impl FromStr for Day {
    type Err = DateError;

    fn from_str(text: &str) -> Result<Self, DateError> {
        let read = || {
            let (year, rest) = text.split_once('-')?;
            let (month, day) = rest.split_once('-')?;
            Self::new(year.parse().ok()?, month.parse().ok()?, day.parse().ok()?)
        };
        read().filter(|day| day.to_string() == text).ok_or(DateError)
    }
}

/// Reads `2026-12`.
impl FromStr for Month {
    type Err = DateError;

    fn from_str(text: &str) -> Result<Self, DateError> {
        format!("{text}-01").parse().map(Self)
    }
}

impl fmt::Display for Day {
    fn fmt(&self, formatter: &mut fmt::Formatter) -> fmt::Result {
        write!(formatter, "{}-{:02}", self.month(), self.day_of_month())
    }
}

impl fmt::Display for Month {
    fn fmt(&self, formatter: &mut fmt::Formatter) -> fmt::Result {
        let Day(first) = self.0;
        write!(formatter, "{}-{:02}", first.year(), u8::from(first.month()))
    }
}
