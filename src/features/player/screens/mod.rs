//! The creator's steps, and the sheets.

mod creator;
mod sheet;

use leptos::prelude::*;

use self::creator::{Creator, Finished};
use self::sheet::{ExampleSheet, SavedSheet, SharedSheet};
use crate::route::Route;
use crate::rules::player::Step;

pub(super) fn step_screen(route: Route) -> AnyView {
    let step = if let Route::Player(Some(step)) = route { step } else { Step::Identity };
    view! { <Creator step /> }.into_any()
}

pub(super) fn sheet_screen(route: Route) -> AnyView {
    match route {
        Route::Player(Some(Step::Sheet)) => view! { <Finished /> }.into_any(),
        Route::Example => view! { <ExampleSheet /> }.into_any(),
        Route::Sheet(id) => view! { <SavedSheet id back=Route::Squad /> }.into_any(),
        Route::SharedPlayer(code) => view! { <SharedSheet code /> }.into_any(),
        _ => step_screen(route),
    }
}
