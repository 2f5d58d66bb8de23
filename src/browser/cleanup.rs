//! Leptos's `on_cleanup`, for values that cannot leave their thread. A `SendWrapper` would do, but
//! it brings `std::thread` and a second allocator into the bundle.

use std::cell::RefCell;

type Task = Box<dyn FnOnce()>;

thread_local! {
    static WAITING: RefCell<Vec<Option<Task>>> = const { RefCell::new(Vec::new()) };
}

/// Runs `task` when the current reactive owner is cleaned up.
pub fn on_local_cleanup(task: Task) {
    let place = WAITING.with_borrow_mut(|waiting| {
        let place = waiting.iter().position(Option::is_none).unwrap_or_else(|| {
            waiting.push(None);
            waiting.len() - 1
        });
        waiting[place] = Some(task);
        place
    });
    leptos::prelude::on_cleanup(move || {
        if let Some(task) = WAITING.with_borrow_mut(|waiting| waiting[place].take()) {
            task();
        }
    });
}
