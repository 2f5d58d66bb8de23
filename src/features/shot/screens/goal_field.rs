//! Picking a number on the goal line: by dragging on the scene, with − and +, or from the keyboard.

use leptos::ev::{KeyboardEvent, PointerEvent};
use leptos::html;
use leptos::prelude::*;

use crate::rules::shot::GOAL_LINE;
use crate::widgets::{Glyph, IconButton};

/// A finger that has moved less than this many pixels has only tapped.
const TAP_PIXELS: i32 = 8;
/// A flick rises at least this many pixels, within this many milliseconds.
const FLICK_PIXELS: i32 = 36;
const FLICK_MILLISECONDS: f64 = 350.0;

/// A finger or a mouse button that is down on the field.
#[derive(Clone, Copy)]
struct Press {
    /// Where and when the pointer last moved in any way but upwards.
    x: i32,
    y: i32,
    time: f64,
    is_dragging: bool,
}

impl Press {
    fn at(event: &PointerEvent, is_dragging: bool) -> Self {
        Self { x: event.offset_x(), y: event.offset_y(), time: event.time_stamp(), is_dragging }
    }

    /// How far the pointer has since gone sideways, and how far up.
    fn travel(self, event: &PointerEvent) -> (i32, i32) {
        ((event.offset_x() - self.x).abs(), self.y - event.offset_y())
    }

    /// Whether the pointer has since risen quickly, and more up than sideways.
    fn is_rising(self, event: &PointerEvent) -> bool {
        let (sideways, up) = self.travel(event);
        up > sideways && event.time_stamp() - self.time < FLICK_MILLISECONDS
    }
}

/// An invisible range field over the whole scene. The pointer is followed here and not by the
/// browser: an iPhone moves a range only by its thumb, and a flick must not move it at all.
#[component]
pub fn GoalField(
    name: &'static str,
    label: &'static str,
    value: RwSignal<u16>,
    /// What a screen reader says for the value.
    spoken: Signal<String>,
    #[prop(optional)] on_flick: Option<Callback<()>>,
) -> impl IntoView {
    let element = NodeRef::<html::Input>::new();
    let press = StoredValue::new(None::<Press>);
    let follow = move |event: &PointerEvent| {
        let width = element.get().map_or(1, |element| element.client_width().max(1));
        let number = event.offset_x() * i32::from(GOAL_LINE.max + 1) / width;
        value.set(u16::try_from(number).unwrap_or(0).min(GOAL_LINE.max));
    };
    let on_move = move |event: PointerEvent| {
        let Some(last) = press.get_value() else { return };
        let (sideways, up) = last.travel(&event);
        if last.is_rising(&event) {
            return;
        }
        if last.is_dragging || sideways >= TAP_PIXELS {
            follow(&event);
            press.set_value(Some(Press::at(&event, true)));
        } else if up < TAP_PIXELS {
            // A finger that rests before it flicks has not begun to rise yet.
            press.set_value(Some(Press { time: event.time_stamp(), ..last }));
        }
    };
    let on_release = move |event: PointerEvent| {
        let Some(last) = press.write_value().take() else { return };
        let (_, up) = last.travel(&event);
        match on_flick {
            Some(on_flick) if last.is_rising(&event) && up >= FLICK_PIXELS => on_flick.run(()),
            _ if up < TAP_PIXELS && !last.is_dragging => follow(&event),
            _ => {}
        }
    };
    let on_input = move |event| {
        if press.read_value().is_none() {
            value.set(event_target_value(&event).parse().unwrap_or(0));
        } else if let Some(element) = element.get() {
            element.set_value(&value.get().to_string());
        }
    };
    view! {
        <input
            node_ref=element
            type="range"
            name=name
            min="0"
            max="100"
            step="1"
            data-testid=name
            data-first-focus
            aria-label=label
            aria-describedby="speech"
            aria-valuetext=spoken
            prop:value=move || value.get().to_string()
            on:input=on_input
            on:pointerdown=move |event| press.set_value(Some(Press::at(&event, false)))
            on:pointermove=on_move
            on:pointerup=on_release
            on:pointercancel=move |_| press.set_value(None)
        />
    }
}

/// The form's submit button, between − and +.
#[component]
pub fn SubmitBetweenSteppers(
    value: RwSignal<u16>,
    hook: &'static str,
    label: Signal<String>,
    /// The labels of − and +.
    steppers: [&'static str; 2],
    #[prop(into, default = false.into())] is_ruled_out: Signal<bool>,
) -> impl IntoView {
    let stepper = move |label, glyph, by: i16| {
        let step = move |_| value.set(value.get().saturating_add_signed(by).min(GOAL_LINE.max));
        view! { <IconButton label glyph attr:data-repeats=true on:click=step /> }
    };
    view! {
        <div class="trigger">
            {stepper(steppers[0], Glyph::MINUS, -1)}
            <button
                type="submit"
                class="button primary"
                data-testid=hook
                data-ruled-out=is_ruled_out
                prop:textContent=label
            ></button>
            {stepper(steppers[1], Glyph::PLUS, 1)}
        </div>
    }
}

/// Ignores a held Enter key, which would use up every touch and go on to the next shot.
pub fn ignore_held_key(event: KeyboardEvent) {
    if event.repeat() && event.key() == "Enter" {
        event.prevent_default();
    }
}
