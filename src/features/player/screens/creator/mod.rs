//! The player creator: a step to an address, so that the browser's Back goes one step back.

mod attribute;
mod budget;
mod editor;
mod group;
mod identity;
mod matches;
mod season;
mod step;
mod styles;
mod way_back;

use leptos::prelude::*;

use self::editor::Editor;
use super::sheet::SavedSheet;
use crate::features::player::navigation::use_workshop;
use crate::route::Route;
use crate::rules::player::Step;
use crate::widgets::Keyed;

/// The draft was found ready for `step` on arrival.
#[component]
pub fn Creator(step: Step) -> impl IntoView {
    let editor = Editor::open();
    // If another tab discards the draft or erases everything, only the first step makes sense.
    let shown = move || if editor.is_stored() { step } else { Step::Identity };
    view! { <Keyed value=shown let:step>{step_form(editor, step)}</Keyed> }
}

fn step_form(editor: Editor, step: Step) -> AnyView {
    match (step, step.group()) {
        (_, Some(group)) => view! { <group::GroupStep editor group /> }.into_any(),
        (Step::Budget, _) => view! { <budget::BudgetStep editor /> }.into_any(),
        (Step::Season, _) => view! { <season::SeasonStep editor /> }.into_any(),
        _ => view! { <identity::IdentityStep editor /> }.into_any(),
    }
}

/// The last step, which is the saved player's sheet.
#[component]
pub fn Finished() -> impl IntoView {
    let editor = Editor::open();
    let origin = use_workshop().edit_origin(editor.id).map(|origin| origin.from);
    let came_from_squad = matches!(origin, Some(Route::Squad | Route::Sheet(_)));
    let back = if came_from_squad { Route::Squad } else { Route::Player(Some(Step::Season)) };
    let screen = move |is_stored| {
        if is_stored {
            view! { <SavedSheet id=editor.id back=back.clone() /> }.into_any()
        } else {
            step_form(editor, Step::Identity)
        }
    };
    view! { <Keyed value=move || editor.is_stored() children=screen /> }
}
