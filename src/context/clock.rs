//! The time, for screens that must not go stale at midnight.

use leptos::prelude::*;
use leptos_use_interval_fn::use_interval_fn;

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
        use_interval_fn(move || _ = started.tick(), 1000);
        started
    }

    /// Every second, and at each navigation.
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
