//! An attribute's row: its value, its bar, and the points left after it.

use leptos::prelude::*;

use super::editor::Editor;
use crate::features::player::text::use_text;
use crate::rules::number::Bounds;
use crate::rules::player::{ATTRIBUTE_BOUNDS, Attribute, Field};
use crate::widgets::{Alert, Glyph, IconButton, Slider, TextInput};

/// An attribute that the user sets, with a number field, a slider and − / + buttons.
#[component]
pub fn AttributeControl(editor: Editor, attribute: Attribute) -> impl IntoView {
    let t = use_text();
    let name = attribute.into_str();
    let label = (t.attributes)(attribute);
    let text = editor.text(Field::Attribute(attribute));
    let on_input = editor.setter(Field::Attribute(attribute));
    // For the slider and − / +, unreadable text counts as 0 and a large number as the maximum.
    let value = Signal::derive(move || {
        Bounds::new(0, u16::MAX).read(&text.read()).unwrap_or(0).min(ATTRIBUTE_BOUNDS.max)
    });
    let set = move |value: u16| on_input.run(value.to_string());
    let stepper = move |label: String, glyph, by: i16| {
        let nudge = move |_| set(value.get().saturating_add_signed(by).min(ATTRIBUTE_BOUNDS.max));
        view! { <IconButton label glyph attr:data-repeats="" on:click=nudge /> }
    };

    // The slider can leave the marked range: a group may be invalid while it is being edited.
    let room = Memo::new(move |_| editor.draft.read().room(attribute));
    let room_in_words =
        move || room.get().map_or(t.no_room.to_owned(), |room| (t.fits_budget)(room.min, room.max));
    let left = Memo::new(move |_| points_left(editor, attribute));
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
            <TextInput name value=text on_input />
            {stepper((t.one_more)(label), Glyph::PLUS, 1)}
            <div class="track-row">
                <Slider label value on_input=Callback::new(set) />
                <small
                    class="left"
                    prop:textContent=move || (t.left_after)(&figure(left.get()))
                ></small>
            </div>
            <Alert field=name />
        </div>
    }
}

/// The fourth attribute of a group, which gets the points that are left.
#[component]
pub fn DerivedAttribute(editor: Editor, attribute: Attribute) -> impl IntoView {
    let t = use_text();
    let value = Memo::new(move |_| points_left(editor, attribute));
    let is_valid = move || value.get().is_some_and(|value| (0..=100).contains(&value));
    view! {
        <div
            class="attribute derived"
            data-invalid=move || !is_valid()
            style:--value=move || value.get().unwrap_or(0).clamp(0, 100).to_string()
            aria-live="polite"
            aria-atomic="true"
        >
            <div class="caption">
                <b>{(t.attributes)(attribute)}</b> " " <small>{t.gets_the_rest}</small>
            </div>
            <b data-testid="derived" prop:textContent=move || figure(value.get())></b>
            <div class="track-row" aria-hidden="true"><i></i></div>
        </div>
    }
}

/// The points left after `attribute`. `None` if its field or an earlier field is mistyped.
fn points_left(editor: Editor, attribute: Attribute) -> Option<i32> {
    let draft = editor.draft.read();
    let is_known =
        draft.mistyped(attribute.group()).is_none_or(|(first, _)| first.slot() > attribute.slot());
    is_known.then(|| draft.left_after(attribute))
}

fn figure(points: Option<i32>) -> String {
    points.map_or_else(|| "?".to_owned(), |points| points.to_string())
}
