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
use crate::route::Route;
use crate::rules::player::Step;
use crate::ui::sheet::SavedSheet;
use crate::ui::state::use_router;
use crate::ui::widgets::Keyed;

/// The router has already checked that the draft is ready for `step`.
#[component]
pub fn Creator(step: Option<Step>) -> impl IntoView {
    let editor = Editor::open();
    // If another tab discards the draft or erases everything, only the first step makes sense.
    let shown = move || step.filter(|_| editor.is_stored()).unwrap_or(Step::Identity);
    view! { <Keyed value=shown let:step>{step_screen(editor, step)}</Keyed> }
}

fn step_screen(editor: Editor, step: Step) -> AnyView {
    match (step, step.group()) {
        (_, Some(group)) => view! { <group::GroupStep editor group /> }.into_any(),
        (Step::Identity, _) => view! { <identity::IdentityStep editor /> }.into_any(),
        (Step::Budget, _) => view! { <budget::BudgetStep editor /> }.into_any(),
        (Step::Season, _) => view! { <season::SeasonStep editor /> }.into_any(),
        _ => {
            let origin = use_router().edit_origin(editor.id).map(|origin| origin.from);
            let came_from_squad = matches!(origin, Some(Route::Squad | Route::Sheet(_)));
            let back =
                if came_from_squad { Route::Squad } else { Route::Player(Some(Step::Season)) };
            view! { <SavedSheet id=editor.id back /> }.into_any()
        }
    }
}
