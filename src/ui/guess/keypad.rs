//! The app's own keypad, so that the phone's keyboard never covers the game.

use leptos::ev::{KeyboardEvent, MouseEvent};
use web_sys::Event;

use crate::browser::{events, page};
use crate::ui::prelude::*;
use crate::ui::widgets::{Button, Glyph, Typed};

const FIELD: &str = "[name=guess]";

#[component]
pub fn Keypad(typed: Typed) -> View {
    let app = use_app();
    let t = app.text();
    let edit = move |change: &dyn Fn(&mut String)| {
        let mut text = typed.get();
        change(&mut text);
        typed.set(&text);
        app.clear_refusal();
    };
    // After a refusal a digit starts a new number, and erasing still mends the old one.
    let drop_refused = move || {
        if app.refusal.read().is_some() {
            typed.set("");
        }
    };
    let press = move |digit: char| {
        drop_refused();
        edit(&|text| text.push(digit));
    };
    let key =
        |digit: char| view! { <Button label=digit class="key" on_press=move || press(digit) /> };

    // A real keyboard works wherever the focus is, and on AZERTY without Shift.
    events::on_window("keydown", move |event: KeyboardEvent| {
        if event.ctrl_key() || event.meta_key() || event.alt_key() {
            return;
        }
        let key = event.key();
        if let Some(digit) = azerty_digit(&key, &event.code()) {
            event.prevent_default();
            page::focus(FIELD);
            press(digit);
        } else if matches!(key.as_bytes(), [b'0'..=b'9']) {
            page::focus(FIELD);
            drop_refused();
        } else if key == "Backspace" {
            page::focus(FIELD);
        }
    });
    events::on_window("paste", |_: Event| _ = page::focus(FIELD));

    // The second half of a double tap finds the field empty: that is no mistake to report.
    let ignore_second_tap = move |event: MouseEvent| {
        if event.detail() > 1 && typed.get().is_empty() {
            event.prevent_default();
        }
    };
    view! {
        // Keys leave the focus in the field, so that Enter still submits it.
        <div class="keypad" on:mousedown=|event| event.prevent_default()>
            {"123456789".chars().map(key).collect::<View>()}
            <Button
                label=t.erase_digit
                glyph=Glyph::ERASE
                class="key icon-only"
                on_press=move || edit(&|text| _ = text.pop())
            />
            {key('0')}
            <button type="submit" class="button primary" on:click=ignore_second_tap>
                {t.submit_guess}
            </button>
        </div>
    }
}

/// The digit printed on a key of the AZERTY top row that was pressed without Shift.
fn azerty_digit(key: &str, code: &str) -> Option<char> {
    let digit = code.strip_prefix("Digit")?.chars().next()?;
    let unshifted = "à&é\"'(-è_ç".chars().nth(digit.to_digit(10)? as usize)?;
    key.starts_with(unshifted).then_some(digit)
}
