//! Calendar dates, with no clock and no time zone: the browser says what day it is.

use std::fmt;

/// A date from 1970 to 9999, counted in days from the first.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub struct Day(u32);

impl Day {
    pub const EPOCH: Self = Self(0);

    /// `None` for a date that does not exist.
    pub const fn new(year: u32, month: u32, day: u32) -> Option<Self> {
        if year < 1970 || year > 9999 || month < 1 || month > 12 || day < 1 || day > 31 {
            return None;
        }
        let days = first_of(year, month) + day - 1;
        if days < first_of(year, month + 1) { Some(Self(days)) } else { None }
    }

    /// Reads `2026-12-01`, and no other form.
    pub fn parse(text: &str) -> Option<Self> {
        let mut parts = text.split('-').map(|part| part.parse().ok());
        Self::new(parts.next()??, parts.next()??, parts.next()??)
            .filter(|day| day.to_string() == text)
    }

    /// Year, month and day of the month.
    pub fn date(self) -> (u32, u32, u32) {
        let mut year = 1970 + self.0 / 366;
        while first_of(year + 1, 1) <= self.0 {
            year += 1;
        }
        let month = (2..=12).rev().find(|month| first_of(year, *month) <= self.0).unwrap_or(1);
        (year, month, self.0 - first_of(year, month) + 1)
    }

    /// `2026-12`.
    pub fn month(self) -> String {
        let (year, month, _) = self.date();
        format!("{year}-{month:02}")
    }

    pub fn first_of_month(self) -> Self {
        Self(self.0 + 1 - self.date().2)
    }

    pub fn plus(self, days: u32) -> Self {
        Self(self.0.saturating_add(days).min(first_of(9999, 13) - 1))
    }

    pub fn previous(self) -> Self {
        Self(self.0.saturating_sub(1))
    }

    /// `None` if `earlier` is later.
    pub fn days_since(self, earlier: Self) -> Option<u32> {
        self.0.checked_sub(earlier.0)
    }
}

/// Days from 1970-01-01 to the first of a month, which may be the 13th.
const fn first_of(year: u32, month: u32) -> u32 {
    // Counting years from March puts the leap day last, where it shifts nothing.
    let (year, month) = if month > 2 { (year, month - 3) } else { (year - 1, month + 9) };
    365 * year + year / 4 - year / 100 + year / 400 + (153 * month + 2) / 5 - 719_468
}

impl fmt::Display for Day {
    fn fmt(&self, formatter: &mut fmt::Formatter) -> fmt::Result {
        write!(formatter, "{}-{:02}", self.month(), self.date().2)
    }
}
