//! The contexts that `App` provides to every screen. Each is small, `Copy`, and has one job.

mod clock;
mod dialog;
mod lazy;
mod preferences;
mod router;
mod saves;

pub use self::clock::{Clock, use_clock, use_today};
pub use self::dialog::{Answer, Dialog, Question, use_dialog};
pub(crate) use self::lazy::lazy;
pub use self::lazy::{DownloadError, follow_chunk};
pub use self::preferences::{LANGUAGE, THEME, Theme, in_language, use_language};
pub use self::router::{Cause, Navigation, OpenPage, Page, Router, current_address, use_router};
pub use self::saves::{DAMAGE_SEEN, ERASURE_MARK, Saves, on_erasure, use_saves};

use leptos::prelude::*;

/// The owner of whatever lasts as long as the page.
#[derive(Clone)]
struct AppOwner(Owner);

/// `open_home` opens the one screen that is in no chunk.
pub fn provide_contexts(open_home: OpenPage) {
    provide_context(AppOwner(Owner::current().unwrap_or_default()));
    saves::provide_saves();
    provide_context(Clock::start());
    provide_context(Dialog::new());
    preferences::provide_language();
    router::provide_router(open_home);
}

/// A feature's own context, which is created on first use and outlasts every screen.
pub fn use_feature_context<T: Clone + Send + Sync + 'static>(make: fn() -> T) -> T {
    use_context().unwrap_or_else(|| {
        app_owner().with(|| {
            let context = untrack(make);
            provide_context(context.clone());
            context
        })
    })
}

/// The names of the features that have started.
#[derive(Clone, Copy, Default)]
struct Started(StoredValue<Vec<&'static str>>);

/// Runs a feature's `start` on the first call only. Its effects outlast every screen.
pub fn start_once(feature: &'static str, start: fn()) {
    let Started(started) = use_feature_context(Started::default);
    if !started.read_value().contains(&feature) {
        started.write_value().push(feature);
        app_owner().with(|| untrack(start));
    }
}

fn app_owner() -> Owner {
    expect_context::<AppOwner>().0
}
