//! The player creator: a step to an address, so that the browser's Back goes one step back.

mod attribute;
mod budget;
mod editor;
mod group;
mod identity;
mod kit;
mod matches;
mod photo;
mod saved;
mod season;
mod shared;
mod sheet;
mod step;
mod styles;
mod undo;

pub use self::editor::edit_player;
pub use self::saved::{NewPlayerButton, SavedSheet};
pub use self::shared::SharedSheet;
pub use self::undo::Edit;

use self::editor::Editor;
use crate::browser::clock;
use crate::route::Route;
use crate::rules::player::Step;
use crate::ui::prelude::*;

#[component]
pub fn Creator(step: Option<Step>) -> View {
    let app = use_app();
    let editor = Editor::open(app);
    // An address may ask for a step that the draft is not ready for.
    let furthest = editor.draft().furthest_step();
    // Reaching the sheet saves the player, so unfinished changes resume one step short of it.
    let resumed = if app.store().draft(editor.id()).is_some() { Step::Season } else { Step::Sheet };
    let shown = step.unwrap_or(resumed).min(furthest);
    app.settle_on(Route::Player(Some(shown)));

    match (shown, shown.group()) {
        (_, Some(group)) => view! { <group::GroupStep editor group /> },
        (Step::Identity, _) => view! { <identity::IdentityStep editor /> },
        (Step::Budget, _) => view! { <budget::BudgetStep editor /> },
        (Step::Season, _) => view! { <season::SeasonStep editor /> },
        _ => {
            let id = editor.id();
            app.save().finish_draft(id, clock::now());
            view! { <SavedSheet id back=Route::Player(Some(Step::Season)) /> }
        }
    }
}
