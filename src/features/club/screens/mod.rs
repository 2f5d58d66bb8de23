//! The club between matches, and the matches.

mod clubhouse;
pub mod crest;
mod matchday;
mod mini_card;
mod new_frames;
mod plans;
mod player_row;
mod send;

pub(super) use self::crest::adopt_crest_styles;
use leptos::prelude::*;

use self::clubhouse::{Club, ClubMenu, NewClub, TeamLink};
pub use self::matchday::aim_setting;
use self::matchday::{MatchLink, OwnMatch};
use crate::route::Route;

pub(super) fn club_screen(route: Route) -> AnyView {
    match route {
        Route::NewClub => view! { <NewClub /> }.into_any(),
        Route::ClubMenu => view! { <ClubMenu /> }.into_any(),
        Route::Team(code) => view! { <TeamLink code /> }.into_any(),
        _ => view! { <Club /> }.into_any(),
    }
}

pub(super) fn match_screen(route: Route) -> AnyView {
    match route {
        Route::Match(id) => view! { <OwnMatch id /> }.into_any(),
        Route::Replay(code) => view! { <MatchLink code /> }.into_any(),
        _ => ().into_any(),
    }
}
