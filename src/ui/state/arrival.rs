//! What opening an address does, before its screen is built. Rendering never saves or navigates, so
//! a puzzle is dealt and an address is corrected here.

use crate::browser::{entropy, locale};
use crate::route::Route;
use crate::rules::name::{Name, NameError};
use crate::rules::player::Step;
use crate::save::link::{Challenge, Replay};
use crate::save::{Id, Invitation, Now, Outcomes, Settings, Store};

/// Gives the route to show.
pub(super) fn arrive(store: &Store, route: Route, now: Now) -> Route {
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
            accept(store.daily_invitation(day, now.day));
            Route::Daily(wanted.or((day != now.day).then_some(day)))
        }
        Route::Challenge(ref code) => {
            let Ok(link) = Challenge::read(code) else { return route };
            let invitation = store.invitation(link);
            let id = invitation.id;
            let is_hosted = store.ranking(id).is_some_and(|ranking| ranking.is_hosted);
            // A host knows the secret, and a reply to one child is no challenge to another.
            if is_hosted || (id.daily().is_none() && store.is_someone_elses(id)) {
                store.receive(&invitation, now);
            } else {
                accept(Some(invitation));
            }
            if is_hosted { arrive(store, Route::Host(Some(id)), now) } else { route }
        }
        Route::Host(Some(id)) => {
            store.dismiss_guest(id);
            route
        }
        Route::Guess if store.people().is_empty() && store.outcomes() != Outcomes::default() => {
            introduce(store, now);
            route
        }
        Route::People if store.people().is_empty() => {
            introduce(store, now);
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

/// Gives someone who plays alone their record, before a link or another person needs it.
pub fn introduce(store: &Store, now: Now) {
    let last_played_as = || store.games().into_iter().next().map(|saved| saved.name);
    if let Some(name) = known_name(&store.settings()).ok().or_else(last_played_as) {
        store.introduce(name, || Id::random(&mut entropy::rng(), now), now);
    }
}

/// The name that was last typed for a guessing game.
pub fn known_name(settings: &Settings) -> Result<Name, NameError> {
    Name::read(&locale::normalize_name(&settings.name))
}
