//! Buttons that restore the user's points or figures after one tap replaced them.

use leptos::prelude::*;

use super::editor::Editor;
use crate::context::use_saves;
use crate::features::player::records::PlayerQueries;
use crate::features::player::text::use_text;
use crate::rules::player::{Field, Step};
use crate::widgets::{Button, Glyph};

/// Restores the user's own points. Shown until the points are changed again.
#[component]
pub fn BringBackPoints(editor: Editor, step: Step) -> impl IntoView {
    let saves = use_saves();
    let is_offered = move || saves.history(editor.id).has_own_points(step, &editor.draft.read());
    way_back(
        use_text().bring_back_points,
        Signal::derive(is_offered),
        Callback::new(move |()| editor.bring_back_points()),
    )
}

/// Restores the typed figures. Shown while the season is simulated, even after a save.
#[component]
pub fn BringBackFigures(editor: Editor) -> impl IntoView {
    let saves = use_saves();
    let own = move || {
        if editor.draft.read().simulated { saves.history(editor.id).own_figures } else { None }
    };
    let type_them = move |()| {
        let Some(figures) = own() else { return };
        editor.edit(|draft| {
            for (stat, typed) in figures.iter() {
                draft.set(Field::Stat(stat), typed.clone());
            }
        });
    };
    way_back(
        use_text().bring_back_figures,
        Signal::derive(move || own().is_some()),
        Callback::new(type_them),
    )
}

fn way_back(label: &'static str, is_offered: Signal<bool>, go: Callback<()>) -> impl IntoView {
    view! {
        <Show when=move || is_offered.get()>
            <Button label glyph=Glyph::UNDO class="button way-back" on:click=move |_| go.run(()) />
        </Show>
    }
}
