//! One attribute that the player sets: a number field, a slider and − / +.

use leptos::prelude::*;

use super::editor::Editor;
use crate::rules::player::{ATTRIBUTE_BOUNDS, Attribute, Field};
use crate::ui::state::use_text;
use crate::ui::widgets::{Alert, Glyph, IconButton, TextInput};

#[component]
pub fn AttributeControl(editor: Editor, attribute: Attribute) -> impl IntoView {
    let t = use_text();
    let (name, label) = (attribute.into_str(), (t.attributes)(attribute));
    let field = Field::Attribute(attribute);
    let on_input = editor.setter(field);
    let value = move || editor.draft.read().attribute(attribute).unwrap_or(0);
    let nudge = move |by: i16| {
        on_input.run(value().saturating_add_signed(by).min(ATTRIBUTE_BOUNDS.max).to_string());
    };

    // The slider is never held to the marked part: a group may be invalid on the way to valid.
    let room = Memo::new(move |_| editor.draft.read().room(attribute));
    let room_in_words =
        move || room.get().map_or(t.no_room.to_owned(), |room| (t.fits_budget)(room.min, room.max));
    view! {
        <div class="attribute">
            <div class="caption">
                <label for=name>{label}</label>
                <small id=format!("{name}-note") prop:textContent=room_in_words></small>
            </div>
            <IconButton label=(t.one_less)(label) glyph=Glyph::MINUS on:click=move |_| nudge(-1) />
            <TextInput name value=editor.text(field) on_input />
            <IconButton label=(t.one_more)(label) glyph=Glyph::PLUS on:click=move |_| nudge(1) />
            <input
                type="range"
                aria-label=label
                style:--min=move || room.get().map_or(0, |room| room.min).to_string()
                style:--max=move || room.get().map_or(0, |room| room.max).to_string()
                prop:value=move || value().to_string()
                on:input=move |event| on_input.run(event_target_value(&event))
            />
            <Alert field=name />
        </div>
    }
}
