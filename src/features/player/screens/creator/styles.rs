//! The three styles of a position. One tap sets all sixteen attributes.

use leptos::prelude::*;

use super::editor::Editor;
use super::way_back::BringBackPoints;
use crate::features::player::text::use_text;
use crate::rules::player::Step;
use crate::rules::season::Style;
use crate::widgets::aria_flag;

#[component]
pub fn StyleCards(editor: Editor) -> impl IntoView {
    let t = use_text();
    let picked = Memo::new(move |_| editor.draft.read().preset());
    let card = move |style: Style| {
        view! {
            <button
                type="button"
                class="button"
                aria-label=(t.styles)(style)
                aria-describedby=style.into_str()
                aria-pressed=move || aria_flag(picked.get() == Some(style))
                on:click=move |_| editor.edit(|draft| draft.spread(&style.preset(draft.draw)))
            >
                <b>{(t.styles)(style)}</b> " "
                <small id=style.into_str()>{(t.style_pitches)(style)}</small>
            </button>
        }
    };
    let styles = Style::of(editor.draft.read_untracked().position);
    view! {
        <div class="presets" role="group" aria-labelledby="presets">
            <small id="presets">{t.pick_a_style}</small>
            {styles.into_iter().map(card).collect_view()}
            <BringBackPoints editor step=Step::Budget />
        </div>
    }
}
