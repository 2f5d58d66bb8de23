//! Step 1: who the player is.

use leptos::prelude::*;

use super::editor::Editor;
use super::step::StepScreen;
use crate::context::use_router;
use crate::features::player::text::use_text;
use crate::route::Route;
use crate::rules::number::Bounds;
use crate::rules::player::{Field, NUMBER_BOUNDS, Step};
use crate::widgets::{Button, Choice, InputMode, Submit, TextField};

#[component]
pub fn IdentityStep(editor: Editor) -> impl IntoView {
    let router = use_router();
    let t = use_text();
    let number_field = move |field: Field, label, bounds: Bounds| {
        view! {
            <TextField
                name=field.into_str()
                label
                value=editor.text(field)
                on_input=editor.setter(field)
                note=(t.common.run)(bounds.min, bounds.max)
            />
        }
    };
    view! {
        <StepScreen editor step=Step::Identity>
            <TextField
                name="name"
                label=t.name
                value=editor.text(Field::Name)
                on_input=editor.setter(Field::Name)
                mode=InputMode::Text
            />
            <div class="pairs">
                {number_field(Field::Age, t.age, editor.draft.read_untracked().age_bounds())}
                {number_field(Field::Number, t.number, NUMBER_BOUNDS)}
            </div>
            <Choice
                name="position"
                legend=t.position
                label=t.positions
                value=move || editor.draft.read().position
                on_change=move |position| editor.edit(|draft| draft.position = position)
            />
            <Button
                label=t.load_example
                class="button quiet"
                attr:data-testid="load-example"
                on:click=move |_| router.go(Route::Example)
            />
            <Submit label=t.next />
        </StepScreen>
    }
}
