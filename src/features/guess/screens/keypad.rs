//! The app's own keypad, so that the phone's keyboard never covers the game.

use leptos::ev;
use leptos::prelude::*;

use crate::browser::events::listen;
use crate::browser::page;
use crate::features::guess::text::use_text;
use crate::widgets::{Button, FormState, Glyph, unshifted_digit};

const FIELD: &str = "[name=guess]";

#[component]
pub fn Keypad(value: Signal<String>, on_input: Callback<String>) -> impl IntoView {
    let form = expect_context::<FormState>();
    let t = use_text();
    let edit = move |text: String| {
        on_input.run(text);
        form.clear();
    };
    // After a refused guess, a digit starts a new number, but the erase key edits the old number.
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

    // A physical keyboard works wherever the focus is, and AZERTY digits need no Shift.
    listen(window(), ev::keydown, move |event| {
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
    listen(window(), ev::paste, |_| _ = page::focus(FIELD));

    view! {
        // Pressing a key leaves the focus in the field, so that Enter still submits the guess.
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
