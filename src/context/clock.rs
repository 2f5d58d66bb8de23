//! The time, for screens that must not go stale at midnight.

use std::time::Duration;

use leptos::prelude::*;

use crate::browser::clock;
use crate::rules::calendar::Day;
use crate::storage::Now;

#[derive(Clone, Copy)]
pub struct Clock(RwSignal<Now>);

pub fn use_clock() -> Clock {
    expect_context()
}

/// Today's date, which changes at midnight.
pub fn use_today() -> Memo<Day> {
    let Clock(now) = use_clock();
    Memo::new(move |_| now.get().day)
}

impl Clock {
    pub(super) fn start() -> Self {
        let started = Self(RwSignal::new(clock::now()));
        set_interval(move || _ = started.tick(), Duration::from_secs(1));
        started
    }

    /// Updates the time. Called every second, and at each navigation.
    pub(super) fn tick(self) -> Now {
        let now = clock::now();
        self.0.set(now);
        now
    }

    pub fn seconds_to_midnight(self) -> u32 {
        self.0.track();
        clock::seconds_to_midnight()
    }
}
