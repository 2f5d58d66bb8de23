//! What opening an address does, before its screen is built. Rendering never saves or navigates, so
//! a puzzle is dealt and an address is corrected here.

use crate::browser::locale;
use crate::route::Route;
use crate::rules::name::{Name, NameError};
use crate::rules::player::Step;
use crate::save::link::{Challenge, Replay};
use crate::save::{Invitation, Now, Settings, Store};

/// Gives the route to show.
pub(super) fn arrive(store: &Store, route: Route, now: Now) -> Route {
    let stored = |id| store.game(id);
    let accept = |invitation: Option<Invitation>| {
        if let Some(invitation) = invitation {
            store.accept(invitation, known_name(&store.settings()).ok(), now);
        }
    };
    match route {
        Route::Player(wanted) => {
            let step = store.allowed_step(wanted);
            if let (Step::Season, Some(id)) = (step, store.settings().creator) {
                store.see_season(id);
            }
            Route::Player(Some(step))
        }
        Route::Daily(wanted) => {
            let day = wanted.unwrap_or_else(|| store.current_daily(now));
            accept(Invitation::to_daily(day, now.day, stored));
            Route::Daily(wanted.or((day != now.day).then_some(day)))
        }
        Route::Challenge(ref code) => {
            let challenge = Challenge::read(code).ok();
            accept(challenge.map(|challenge| Invitation::to_challenge(challenge, stored)));
            route
        }
        Route::Replay(ref code) => {
            if let Ok(replay) = Replay::read(code) {
                store.count_friendly(&replay);
            }
            route
        }
        _ => route,
    }
}

/// The name that was last typed for a guessing game.
pub fn known_name(settings: &Settings) -> Result<Name, NameError> {
    Name::read(&locale::normalize_name(&settings.name))
}
