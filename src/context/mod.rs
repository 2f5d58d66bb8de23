//! The contexts that `App` provides to every screen. Each is small, `Copy`, and has one job.

mod clock;
mod dialog;
mod pieces;
mod preferences;
mod router;
mod saves;

pub use self::clock::{Clock, use_clock, use_today};
pub use self::dialog::{Answer, Dialog, Question, use_dialog};
pub use self::pieces::{Piece, PieceLoader, Pieces, use_pieces};
pub use self::preferences::{LANGUAGE, THEME, Theme, in_language, use_language};
pub use self::router::{Arrival, Router, Visit, Way, current_address, use_router};
pub use self::saves::{DAMAGE_SEEN, Saves, use_saves};

use leptos::prelude::*;

/// The owner of whatever lasts as long as the page.
#[derive(Clone)]
struct AppOwner(Owner);

pub fn provide_contexts() {
    provide_context(AppOwner(Owner::current().unwrap_or_default()));
    saves::provide_saves();
    provide_context(Clock::start());
    provide_context(Dialog::new());
    provide_context(Pieces::default());
    preferences::provide_language();
    router::provide_router();
}

/// A feature's own context. It is made the first time that it is asked for, and then outlasts
/// every screen.
pub fn use_feature_context<T: Clone + Send + Sync + 'static>(make: fn() -> T) -> T {
    use_context().unwrap_or_else(|| {
        app_owner().with(|| {
            let context = make();
            provide_context(context.clone());
            context
        })
    })
}

fn app_owner() -> Owner {
    expect_context::<AppOwner>().0
}
