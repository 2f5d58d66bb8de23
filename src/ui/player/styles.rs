//! One-tap presets for all sixteen attributes.

use super::editor::Editor;
use crate::rules::season::Style;
use crate::ui::prelude::*;
use crate::ui::widgets::Button;

#[component]
pub fn Presets(editor: Editor) -> View {
    let t = editor.app.text();
    let draft = editor.draft();
    let button = |style: Style| {
        let preset = style.preset(draft.draw);
        view! {
            <Button
                label=t.styles[style]
                pressed=Box::new(move || editor.draft().build() == preset)
                on_press=move || editor.edit(None, &|draft| draft.spread(&preset))
            />
        }
    };
    view! {
        <div class="presets" role="group" aria-labelledby="presets">
            <small id="presets">{t.presets}</small>
            {Style::of(draft.position).into_iter().map(button).collect::<View>()}
        </div>
    }
}
