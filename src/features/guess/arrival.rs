//! What opening one of the guessing game's addresses does.

use leptos::prelude::Set;

use super::commands::{
    Invitation, accept_invitation, challenge_invitation, current_daily, daily_invitation,
    dismiss_guest, introduce, receive_link,
};
use super::link::Challenge;
use super::records::{
    CURRENT_GAME, GameId, GuessQueries, Outcomes, Ranking, Results, SavedGame, is_someone_elses,
};
use super::tab::use_tab;
use crate::browser::entropy;
use crate::context::{Arrival, Way};
use crate::route::Route;
use crate::storage::{Id, Now, Store};

#[expect(clippy::unnecessary_wraps, reason = "a piece may also skip an address")]
pub(super) fn arrive(Arrival { route, way, saves, now, .. }: Arrival) -> Option<Route> {
    // A write that another tab overwrites is merged back only into a table that is open.
    _ = (saves.open::<SavedGame>(), saves.open::<Results>(), saves.open::<Ranking>());
    let is_over = saves.current_game().is_some_and(|saved| saved.game.is_over());
    if route == Route::Guess && way == Way::Door && is_over {
        saves.set(CURRENT_GAME, None);
    }
    if route == Route::Guess {
        use_tab().typed_name.set(None);
    }
    let is_a_link = matches!(route, Route::Challenge(_));
    let shown = saves.change(|store| open_address(store, route, now));
    // A reply is the host's business, even while a guest's game waits.
    if let (Route::Host(id), true) = (&shown, is_a_link) {
        use_tab().lobby.set(*id);
    }
    Some(shown)
}

/// Gives the route to show.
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
            let invitation = challenge_invitation(store, link);
            let id = invitation.id;
            let is_hosted = store.ranking(id).is_some_and(|ranking| ranking.is_hosted);
            // A host knows the secret, and a reply to one child is no challenge to another.
            if is_hosted || (id.daily().is_none() && is_someone_elses(store, id)) {
                receive_link(store, &invitation, now);
            } else {
                accept(Some(invitation));
            }
            if is_hosted { open_address(store, Route::Host(Some(id)), now) } else { route }
        }
        Route::Host(Some(id)) => {
            dismiss_guest(store, id);
            route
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
