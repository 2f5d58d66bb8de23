//! Makes a double tap count as one tap, even if the first tap put a new control under the finger.

use leptos::ev::{self, MouseEvent};
use leptos::prelude::*;
use leptos_use_event_listener::{UseEventListenerOptions, use_event_listener_with_options};
use wasm_bindgen::JsCast;
use web_sys::Element;

use super::Keyed;

/// Keypad keys and steppers are meant to be tapped again and again, and say so with `data-repeats`.
const CONTROLS: &str = ":is(a, button, summary, .button, [type=radio]):not([data-repeats])";

/// After a tap on a control, an invisible disc covers that spot during its CSS animation, and
/// absorbs the second tap. The shield must follow the dialog in the DOM, for the dialog's CSS.
#[component]
pub fn TapShield() -> impl IntoView {
    let spot = RwSignal::new(None);
    let cover = move |event: MouseEvent| {
        let target = event.target().and_then(|target| target.dyn_into::<Element>().ok());
        let is_on_a_control =
            target.is_some_and(|target| matches!(target.closest(CONTROLS), Ok(Some(_))));
        // A click made with the keyboard has a `detail` of 0.
        if is_on_a_control && event.detail() > 0 {
            spot.set(Some((event.client_x(), event.client_y())));
        }
    };
    let first = UseEventListenerOptions::default().capture(true);
    _ = use_event_listener_with_options(window(), ev::click, cover, first);
    view! {
        <Keyed value=move || spot.get() let:tapped>
            {tapped.map(|(x, y)| view! {
                <div
                    class="tap-shield"
                    style:--x=format!("{x}px")
                    style:--y=format!("{y}px")
                    // The focus stays where the first tap sent it.
                    on:mousedown=|event| event.prevent_default()
                    on:animationend=move |_| spot.set(None)
                ></div>
            })}
        </Keyed>
    }
}
