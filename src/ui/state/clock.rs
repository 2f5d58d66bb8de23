//! The time, for screens that must not go stale at midnight.

use leptos::prelude::*;

use crate::browser::clock;
use crate::rules::calendar::Day;
use crate::save::Now;

#[derive(Clone, Copy)]
pub struct Clock {
    now: RwSignal<Now>,
    today: Memo<Day>,
}

pub fn use_clock() -> Clock {
    expect_context()
}

impl Clock {
    pub(super) fn new() -> Self {
        let now = RwSignal::new(clock::now());
        Self { now, today: Memo::new(move |_| now.get().day) }
    }

    /// The router calls this every second, and at each navigation.
    pub(super) fn tick(self) -> Now {
        let now = clock::now();
        self.now.set(now);
        now
    }

    pub fn today(self) -> Day {
        self.today.get()
    }

    pub fn seconds_to_midnight(self) -> u32 {
        self.now.track();
        clock::seconds_to_midnight()
    }
}
