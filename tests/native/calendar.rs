use sur_cent::rules::calendar::Day;

use crate::support::day;

#[test]
fn days_follow_the_gregorian_calendar() {
    assert_eq!(day("2026-12-25").days_since(Day::EPOCH), Some(20_812));
    let next_days = [
        ("2026-12-31", "2027-01-01"),
        ("2027-02-28", "2027-03-01"),
        ("2028-02-28", "2028-02-29"),
        ("2028-02-29", "2028-03-01"),
        ("2100-02-28", "2100-03-01"),
        ("9999-12-31", "9999-12-31"),
    ];
    for (date, next) in next_days {
        assert_eq!(day(date).plus(1).to_string(), next);
    }
}

#[test]
fn every_day_for_two_centuries_reads_back() {
    for day in (0..73_000).map(|days| Day::EPOCH.plus(days)) {
        assert_eq!(day.to_string().parse(), Ok(day));
    }
}

#[test]
fn a_date_that_does_not_exist_is_refused() {
    for date in [
        "2027-02-29",
        "2026-13-01",
        "2026-04-31",
        "2026-12-0",
        "2026-1-1",
        "1969-12-31",
        "2026-12-01-1",
        "99999999999-01-01",
        "",
    ] {
        assert!(date.parse::<Day>().is_err(), "{date}");
    }
}
