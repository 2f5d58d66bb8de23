//! An attribute's row, and the points that its group has left.

use leptos::prelude::*;

use super::editor::Editor;
use crate::features::player::text::use_text;
use crate::rules::number::Bounds;
use crate::rules::player::{ATTRIBUTE_BOUNDS, Attribute, Field, Group};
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
    view! {
        <div
            class="attribute"
            style:--min=move || room.get().map_or(0, |room| room.min).to_string()
            style:--max=move || room.get().map_or(0, |room| room.max).to_string()
        >
            <label for=name>{label}</label>
            <small id=format!("{name}-note") hidden prop:textContent=room_in_words></small>
            {stepper((t.one_less)(label), Glyph::MINUS, -1)}
            <TextInput name value=text on_input />
            {stepper((t.one_more)(label), Glyph::PLUS, 1)}
            <Slider label value on_input=Callback::new(set) />
            <Alert field=name />
        </div>
    }
}

/// The points that are left, which become the group's fourth attribute.
#[component]
pub fn PointsLeft(editor: Editor, group: Group) -> impl IntoView {
    let t = use_text();
    let fourth = group.derived();
    // Nothing is known while one of the fields is mistyped.
    let left = Memo::new(move |_| {
        let draft = editor.draft.read();
        draft.mistyped(group).is_none().then(|| draft.left_after(fourth))
    });
    let is_valid =
        move || left.get().is_some_and(|left| (0..=ATTRIBUTE_BOUNDS.max.into()).contains(&left));
    let figure = move || left.get().map_or_else(|| "?".to_owned(), |left| left.to_string());
    let budget = move || editor.draft.read().budget(group).to_string();
    view! {
        <p class="points-left" data-invalid=move || !is_valid() aria-live="polite" aria-atomic="true">
            <b class="numeral" data-testid="derived" prop:textContent=figure></b> " "
            <span>
                {t.left_out_of} " " <span data-testid="group-budget" prop:textContent=budget></span> " "
                <strong>{(t.gets_the_rest)((t.attributes)(fourth))}</strong>
            </span>
        </p>
    }
}
