//! The phone's clock, in the phone's time zone.

use js_sys::Date;

use crate::rules::calendar::Day;
use crate::storage::Now;

#[expect(clippy::cast_possible_truncation, clippy::cast_sign_loss, reason = "the cast saturates")]
pub fn now() -> Now {
    let date = Date::new_0();
    let month = date.get_month() as u8 + 1;
    let day = date.get_date() as u8;
    let day = Day::new(date.get_full_year().cast_signed(), month, day);
    Now { seconds: (date.get_time() / 1000.0) as u32, day: day.unwrap_or(Day::EPOCH) }
}

/// The browser finds the next midnight, so a day of 23 or 25 hours is counted right.
#[expect(clippy::cast_possible_truncation, clippy::cast_sign_loss, reason = "less than two days")]
pub fn seconds_to_midnight() -> u32 {
    let date = Date::new_0();
    let now = date.get_time();
    date.set_hours(24);
    date.set_minutes(0);
    ((date.set_seconds(0) - now) / 1000.0) as u32
}
