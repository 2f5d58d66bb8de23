//! The player creator: a step to an address, so that the browser's Back goes one step back.

mod attribute;
mod budget;
mod editor;
mod group;
mod identity;
mod season;
mod sheet;
mod step;

use self::editor::Editor;
use super::widgets::{Button, Screen};
use crate::route::Route;
use crate::rules::player::Step;
use crate::ui::prelude::*;

#[component]
pub fn Creator(step: Option<Step>) -> View {
    let app = use_app();
    let editor = Editor::open(app);
    // An address may ask for a step that the draft is not ready for.
    let furthest = editor.draft.read_untracked().furthest_step();
    let shown = step.unwrap_or(furthest).min(furthest);
    app.settle_on(Route::Player(Some(shown)));

    match (shown, shown.group()) {
        (_, Some(group)) => view! { <group::GroupStep editor group /> },
        (Step::Identity, _) => view! { <identity::IdentityStep editor /> },
        (Step::Budget, _) => view! { <budget::BudgetStep editor /> },
        (Step::Season, _) => view! { <season::SeasonStep editor /> },
        _ => view! { <SheetStep editor /> },
    }
}

#[component]
fn SheetStep(editor: Editor) -> View {
    let t = editor.app.text();
    let Some(player) = editor.draft.read_untracked().player() else { return View::empty() };
    view! {
        <Screen title=t.sheet class="wide" back=Route::Player(Some(Step::Season))>
            <sheet::PlayerSheet player on_edit=Some(Callback::new(move |step| editor.app.go(Route::Player(Some(step))))) />
            <div class="actions">
                <Button label=t.new_player class="button primary" test_id="new-player" on_press=move || editor.start_over() />
            </div>
        </Screen>
    }
}
