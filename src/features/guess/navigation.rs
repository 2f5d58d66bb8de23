//! Updates the records when one of the guessing game's addresses is opened.

use leptos::prelude::Set;

use super::commands::{
    Invitation, accept_invitation, challenge_invitation, current_daily, daily_invitation,
    receive_link,
};
use super::link::Challenge;
use super::records::{CURRENT_GAME, GameId, GuessQueries, Outcomes, is_someone_elses};
use super::tab::use_tab;
use crate::browser::entropy;
use crate::context::{Cause, Navigation};
use crate::features::people::commands::introduce;
use crate::features::people::records::PeopleQueries;
use crate::features::people::screens::use_typed_name;
use crate::route::Route;
use crate::storage::{Id, Now, Store};

/// Handles the navigation, and returns the route to show.
pub(super) fn open(Navigation { route, cause, saves, now, .. }: Navigation) -> Route {
    super::start();
    let is_over = saves.current_game().is_some_and(|saved| saved.game.is_over());
    if route == Route::Guess && cause == Cause::Door && is_over {
        saves.set(CURRENT_GAME, None);
    }
    if route == Route::Guess {
        use_typed_name().text.set(None);
    }
    let is_a_link = matches!(route, Route::Challenge(_));
    let shown = saves.change(|store| open_address(store, route, now));
    // A reply link opens the host's lobby, even while a guest's game is unfinished.
    if is_a_link && let Route::Host(id) = &shown {
        use_tab().lobby.set(*id);
    }
    shown
}

fn open_address(store: &Store, route: Route, now: Now) -> Route {
    let accept = |invitation: Option<Invitation>| {
        if let Some(invitation) = invitation {
            accept_invitation(store, invitation, store.known_name(), now);
        }
    };
    match route {
        Route::Daily(wanted) => {
            let day = wanted.unwrap_or_else(|| current_daily(store, now));
            accept(daily_invitation(store, day, now.day));
            Route::Daily(wanted.or((day != now.day).then_some(day)))
        }
        Route::Challenge(ref code) => {
            let Ok(link) = Challenge::read(code) else { return route };
            // A class reply may have opened in the wrong browser, so it starts no game by itself.
            let is_a_class_reply = !link.guesses.is_empty();
            let invitation = challenge_invitation(store, link);
            let id = invitation.id;
            let is_hosted = store.ranking(id).is_some_and(|ranking| ranking.is_hosted);
            // No game starts for a host, or when the link answers someone else on this phone.
            if is_hosted || (id.daily().is_none() && is_someone_elses(store, id)) {
                receive_link(store, &invitation, now);
            } else if !is_a_class_reply || store.game(id).is_some() {
                accept(Some(invitation));
            }
            if is_hosted { Route::Host(Some(id)) } else { route }
        }
        Route::Guess if store.people().is_empty() && store.outcomes() != Outcomes::default() => {
            introduce(store, Id::random(&mut entropy::rng(), now), now);
            route
        }
        Route::People => {
            introduce(store, Id::random(&mut entropy::rng(), now), now);
            route
        }
        _ => route,
    }
}
