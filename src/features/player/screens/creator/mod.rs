//! The player creator. Each step has its own address, so the browser's Back goes one step back.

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
use crate::features::player::buttons::NewPlayerButton;
use crate::features::player::navigation::use_workshop;
use crate::features::player::text::use_text;
use crate::route::Route;
use crate::rules::player::Step;
use crate::storage::Id;
use crate::widgets::{Keyed, Link, Screen};

/// Shows `step` of the creator. Navigation has already checked that the draft can reach it.
#[component]
pub fn Creator(step: Step) -> impl IntoView {
    let editor = Editor::open();
    let is_edit = use_workshop().work().is_edit;
    // Another tab may finish the draft, discard it, or erase everything.
    let shown = move || {
        let is_finished = !is_edit && editor.is_an_edit();
        (!is_finished).then(|| if editor.is_stored() { step } else { Step::Identity })
    };
    let screen = move |step| match step {
        Some(step) => step_form(editor, step),
        None => view! { <FinishedElsewhere id=editor.id /> }.into_any(),
    };
    view! { <Keyed value=shown children=screen /> }
}

/// Shown when another tab has finished this draft. Going on would overwrite that tab's card.
#[component]
fn FinishedElsewhere(id: Id) -> impl IntoView {
    let t = use_text();
    view! {
        <Screen title=t.common.player_title>
            <p class="panel">{t.finished_elsewhere}</p>
            <div class="actions">
                <Link to=Route::Sheet(id) label=t.see_the_card />
                <NewPlayerButton />
            </div>
        </Screen>
    }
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
