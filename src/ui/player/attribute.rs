//! One attribute that the player sets: a number field, a slider and − / +.

use super::editor::Editor;
use crate::rules::Keyed;
use crate::rules::number::Bounds;
use crate::rules::player::{ATTRIBUTE_BOUNDS, Attribute, Field};
use crate::ui::prelude::*;
use crate::ui::widgets::{Alert, Glyph, IconButton, TextInput};

#[component]
pub fn AttributeControl(editor: Editor, attribute: Attribute) -> View {
    let t = editor.app.text();
    let (name, label) = (attribute.key(), t.attributes[attribute]);
    let typed = editor.typed(Field::Attribute(attribute));
    let value = move || editor.draft().attribute(attribute).unwrap_or(0);
    let nudge = move |by: i16| {
        let nudged = value().saturating_add_signed(by).min(ATTRIBUTE_BOUNDS.max);
        typed.set(&nudged.to_string());
    };

    // The slider is never held to the marked part: a group may be invalid on the way to valid.
    let room = move || editor.draft().room(attribute);
    let edge = move |of: fn(Bounds) -> u16| move || room().map_or(0, of);
    let room_in_words = move || {
        room().map_or(t.no_room.to_owned(), |room| t.fill(t.fits_budget, &[&room.min, &room.max]))
    };
    view! {
        <div class="attribute">
            <div class="caption">
                <label for=name>{label}</label>
                <small id=format!("{name}-note")>{room_in_words}</small>
            </div>
            <IconButton
                label=t.fill(t.one_less, &[&label])
                glyph=Glyph::MINUS
                on_press=move || nudge(-1)
            />
            <TextInput name typed />
            <IconButton
                label=t.fill(t.one_more, &[&label])
                glyph=Glyph::PLUS
                on_press=move || nudge(1)
            />
            <input
                type="range"
                aria-label=label
                style:--min=edge(|room| room.min)
                style:--max=edge(|room| room.max)
                prop:value=value
                on:input=move |event| typed.set(&event_target_value(&event))
            />
            <Alert field=name />
        </div>
    }
}
