//! The app's own keypad, so that the phone's keyboard never covers the game.

use leptos::ev;
use leptos::prelude::*;
use leptos_use_event_listener::use_event_listener;

use crate::browser::page;
use crate::features::guess::text::use_text;
use crate::widgets::{Button, FormState, Glyph, unshifted_digit};

const FIELD: &str = "[name=guess]";

#[component]
pub fn Keypad(value: Memo<String>, on_input: Callback<String>) -> impl IntoView {
    let (form, t) = (expect_context::<FormState>(), use_text());
    let edit = move |text: String| {
        on_input.run(text);
        form.clear();
    };
    // After a refusal a digit starts a new number, and erasing still mends the old one.
    let press = move |digit: char| {
        let start = if form.is_refused() { String::new() } else { value.get() };
        edit(format!("{start}{digit}"));
    };
    let erase = move |_| {
        let mut text = value.get();
        text.pop();
        edit(text);
    };
    let key = move |digit| {
        let on_click = move |_| press(digit);
        view! { <Button label=digit class="key" attr:data-repeats="" on:click=on_click /> }
    };

    // A real keyboard works wherever the focus is, and on AZERTY without Shift.
    _ = use_event_listener(window(), ev::keydown, move |event| {
        if event.ctrl_key() || event.meta_key() || event.alt_key() {
            return;
        }
        let key = event.key();
        if let Some(digit) = unshifted_digit(&event) {
            event.prevent_default();
            page::focus(FIELD);
            press(digit);
        } else if let [digit @ b'0'..=b'9'] = key.as_bytes() {
            page::focus(FIELD);
            if form.is_refused() {
                event.prevent_default();
                press(char::from(*digit));
            }
        } else if key == "Backspace" {
            page::focus(FIELD);
        }
    });
    _ = use_event_listener(window(), ev::paste, |_| _ = page::focus(FIELD));

    view! {
        // Keys leave the focus in the field, so that Enter still submits it.
        <div class="keypad" on:mousedown=|event| event.prevent_default()>
            {('1'..='9').map(key).collect_view()}
            <Button
                label=t.erase_digit
                glyph=Glyph::ERASE
                class="key icon-only"
                attr:data-repeats=""
                on:click=erase
            />
            {key('0')}
            <button type="submit" class="button primary">{t.submit_guess}</button>
        </div>
    }
}
