//! The way back from a tap that replaced what the player had set.

use leptos::prelude::*;

use super::editor::Editor;
use crate::context::use_saves;
use crate::features::player::records::PlayerQueries;
use crate::rules::player::Step;
use crate::widgets::{Button, Glyph};

/// Shows while the last edit was a style or a simulation over the player's own values, on `step`.
#[component]
pub fn WayBack(editor: Editor, step: Step, label: &'static str) -> impl IntoView {
    let saves = use_saves();
    let is_offered = move || {
        let last = saves.history(editor.id).edits.pop();
        last.is_some_and(|edit| edit.step == step && edit.is_overwrite(&editor.draft.read()))
    };
    view! {
        <Show when=is_offered>
            <Button
                label
                glyph=Glyph::UNDO
                class="button way-back"
                on:click=move |_| editor.undo()
            />
        </Show>
    }
}
