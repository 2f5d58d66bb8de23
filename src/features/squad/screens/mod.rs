//! The squad's list, and a coach's screens.

mod coach;
mod figures_waiting;
mod list;

use leptos::prelude::*;

use self::coach::{MatchFigures, Print, RosterImport, TeamKit};
use self::list::{Comparison, Squad};
use crate::route::Route;

pub(super) fn screen(route: Route) -> AnyView {
    match route {
        Route::Import => view! { <RosterImport /> }.into_any(),
        Route::SquadSeason => view! { <MatchFigures /> }.into_any(),
        Route::SquadKit => view! { <TeamKit /> }.into_any(),
        Route::Print => view! { <Print /> }.into_any(),
        Route::Compare(one, other) => view! { <Comparison ids=[one, other] /> }.into_any(),
        _ => view! { <Squad /> }.into_any(),
    }
}
