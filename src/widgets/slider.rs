//! A slider from 0 to 100 that lets the page scroll.

use leptos::ev::PointerEvent;
use leptos::html::Input;
use leptos::prelude::*;

/// A finger that has moved this far sideways, in pixels, is sliding.
const SLIDE_THRESHOLD: i32 = 8;

/// A browser moves the thumb as soon as a finger lands, before it knows that the finger is going to
/// scroll. So a touch changes nothing until it is clearly a slide or a tap.
#[derive(Clone, Copy, PartialEq)]
enum Gesture {
    /// A mouse, a keyboard, or a finger that is sliding.
    Direct,
    Undecided {
        start_x: i32,
    },
    Scrolling,
}

#[component]
pub fn Slider(
    label: &'static str,
    #[prop(into)] value: Signal<u16>,
    on_input: Callback<u16>,
    /// Called when a move ends.
    #[prop(optional_no_strip)]
    on_change: Option<Callback<()>>,
) -> impl IntoView {
    let element = NodeRef::<Input>::new();
    let gesture = StoredValue::new(Gesture::Direct);
    let accept = move || {
        gesture.set_value(Gesture::Direct);
        let moved_to = element.get().and_then(|element| element.value().parse().ok());
        if let Some(moved_to) = moved_to.filter(|moved_to| *moved_to != value.get()) {
            on_input.run(moved_to);
        }
    };
    let put_back =
        move || _ = element.get().map(|element| element.set_value(&value.get().to_string()));

    let pointer_down = move |event: PointerEvent| {
        let undecided = Gesture::Undecided { start_x: event.client_x() };
        gesture.set_value(if event.pointer_type() == "mouse" {
            Gesture::Direct
        } else {
            undecided
        });
    };
    let pointer_move = move |event: PointerEvent| {
        if let Gesture::Undecided { start_x } = gesture.get_value()
            && (event.client_x() - start_x).abs() > SLIDE_THRESHOLD
        {
            accept();
        }
    };
    let pointer_cancel = move |_| {
        if gesture.get_value() != Gesture::Direct {
            gesture.set_value(Gesture::Scrolling);
            put_back();
        }
    };
    let input = move |_| match gesture.get_value() {
        Gesture::Direct => accept(),
        Gesture::Undecided { .. } => {}
        Gesture::Scrolling => put_back(),
    };
    let pointer_up = move || {
        if gesture.get_value() == Gesture::Scrolling {
            put_back();
        }
        accept();
    };
    view! {
        <input
            node_ref=element
            type="range"
            min="0"
            max="100"
            step="1"
            aria-label=label
            style:--value=move || value.get().to_string()
            prop:value=move || value.get().to_string()
            on:pointerdown=pointer_down
            on:pointermove=pointer_move
            on:pointercancel=pointer_cancel
            on:pointerup=move |_| pointer_up()
            on:touchend=move |_| pointer_up()
            on:input=input
            on:change=move |_| _ = on_change.map(|on_change| on_change.run(()))
        />
    }
}
