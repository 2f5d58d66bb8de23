//! The way back from a tap that replaced what the player had set.

use leptos::prelude::*;

use super::editor::Editor;
use crate::rules::player::Step;
use crate::ui::state::{screen_memo, use_saves};
use crate::ui::widgets::{Button, Glyph};

/// Shows while the last edit was a style or a simulation over the player's own values, on `step`.
#[component]
pub fn WayBack(editor: Editor, step: Step, label: &'static str) -> impl IntoView {
    let saves = use_saves();
    let is_offered = screen_memo(move || {
        let histories = saves.histories();
        let last = histories.get(&editor.id).and_then(|history| history.edits.last());
        last.is_some_and(|edit| edit.step == step && edit.is_overwrite(&editor.draft.read()))
    });
    view! {
        <Show when=move || is_offered.get()>
            <Button
                label
                glyph=Glyph::UNDO
                class="button way-back"
                on:click=move |_| editor.undo()
            />
        </Show>
    }
}
