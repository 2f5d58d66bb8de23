//! One-tap presets for all sixteen attributes.

use leptos::prelude::*;

use super::editor::Editor;
use super::way_back::WayBack;
use crate::rules::player::Step;
use crate::rules::season::Style;
use crate::ui::state::use_text;
use crate::ui::widgets::{Button, aria_flag};

#[component]
pub fn Presets(editor: Editor, step: Step) -> impl IntoView {
    let t = use_text();
    let draft = editor.draft.get_untracked();
    let button = |style: Style| {
        let preset = style.preset(draft.draw);
        view! {
            <Button
                label=(t.styles)(style)
                attr:aria-pressed=move || aria_flag(editor.draft.read().build() == preset)
                on:click=move |_| editor.edit(|draft| draft.spread(&preset))
            />
        }
    };
    view! {
        <div class="presets" role="group" aria-labelledby="presets">
            <small id="presets">{t.presets}</small>
            {Style::of(draft.position).into_iter().map(button).collect_view()}
        </div>
        <WayBack editor step label=t.bring_back_points />
    }
}
