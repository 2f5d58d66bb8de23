//! Step 1: who the player is.

use super::editor::Editor;
use super::step::StepScreen;
use crate::rules::Keyed;
use crate::rules::number::Bounds;
use crate::rules::player::{AGE_BOUNDS, Field, NUMBER_BOUNDS, Position, Step};
use crate::ui::prelude::*;
use crate::ui::widgets::{Choice, Selection, Submit, TextField, Typed};

#[component]
pub fn IdentityStep(editor: Editor) -> View {
    let t = editor.app.text();
    let range = |bounds: Bounds| t.fill(t.run, &[&bounds.min, &bounds.max]);
    let position = Typed::new(
        move || editor.draft().position.key().to_owned(),
        move |key| {
            if let Some(position) = Position::from_key(&key) {
                editor.edit(None, &|draft| draft.position = position);
            }
        },
    );
    let position = Selection::of_keys(Position::KEYS, position);
    view! {
        <StepScreen editor step=Step::Identity title=t.identity>
            <TextField name="name" label=t.name typed=editor.typed(Field::Name) mode="text" />
            <div class="pairs">
                <TextField
                    name="age"
                    label=t.age
                    typed=editor.typed(Field::Age)
                    note=range(AGE_BOUNDS)
                />
                <TextField
                    name="number"
                    label=t.number
                    typed=editor.typed(Field::Number)
                    note=range(NUMBER_BOUNDS)
                />
            </div>
            <Choice name="position" legend=t.position labels=&t.positions selection=position />
            <Submit label=t.next />
        </StepScreen>
    }
}
