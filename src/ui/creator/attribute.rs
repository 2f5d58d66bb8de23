//! One attribute that the player sets: a number field, a slider and − / +.

use leptos::prelude::*;

use super::editor::Editor;
use crate::rules::number::Bounds;
use crate::rules::player::{ATTRIBUTE_BOUNDS, Attribute, Field};
use crate::ui::state::use_text;
use crate::ui::widgets::{Alert, Glyph, IconButton, Slider, TextInput};

#[component]
pub fn AttributeControl(editor: Editor, attribute: Attribute) -> impl IntoView {
    let t = use_text();
    let (name, label) = (attribute.into_str(), (t.attributes)(attribute));
    let field = Field::Attribute(attribute);
    let on_input = editor.setter(field);
    // While the text is no value, the slider and − / + start from the nearer end.
    let value = Signal::derive(move || {
        let typed = editor.draft.read().text(field);
        Bounds::new(0, u16::MAX).read(&typed).unwrap_or(0).min(ATTRIBUTE_BOUNDS.max)
    });
    let set = move |value: u16| on_input.run(value.to_string());
    let stepper = move |label: String, glyph, by: i16| {
        let nudge = move |_| set(value.get().saturating_add_signed(by).min(ATTRIBUTE_BOUNDS.max));
        view! { <IconButton label glyph attr:data-repeats="" on:click=nudge /> }
    };

    // The slider is never held to the marked part: a group may be invalid on the way to valid.
    let room = Memo::new(move |_| editor.draft.read().room(attribute));
    let room_in_words =
        move || room.get().map_or(t.no_room.to_owned(), |room| (t.fits_budget)(room.min, room.max));
    view! {
        <div
            class="attribute"
            style:--min=move || room.get().map_or(0, |room| room.min).to_string()
            style:--max=move || room.get().map_or(0, |room| room.max).to_string()
        >
            <div class="caption">
                <label for=name>{label}</label>
                <small id=format!("{name}-note") prop:textContent=room_in_words></small>
            </div>
            {stepper((t.one_less)(label), Glyph::MINUS, -1)}
            <TextInput name value=editor.text(field) on_input />
            {stepper((t.one_more)(label), Glyph::PLUS, 1)}
            <Slider label value on_input=Callback::new(set) />
            <Alert field=name />
        </div>
    }
}
