//! The colours of a saved player's shirt, or the photo that takes its place.

use leptos::prelude::*;

use super::photo::PhotoPicker;
use crate::browser::clock;
use crate::save::{Colour, Id, Look};
use crate::ui::state::{use_saves, use_text};

#[component]
pub fn Kit(id: Id, look: Signal<Look>) -> impl IntoView {
    let (saves, t) = (use_saves(), use_text());
    let picker = move |label: &'static str, part: fn(&mut Look) -> &mut Colour| {
        let current = move || part(&mut look.get()).to_string();
        let pick = move |event| {
            if let Some(colour) = Colour::parse(&event_target_value(&event)) {
                saves.change(|store| store.restyle(id, clock::now(), |look| *part(look) = colour));
            }
        };
        view! {
            <label class="button">
                <input type="color" prop:value=current on:change=pick /> {label}
            </label>
        }
    };
    view! {
        <div class="row">
            {picker(t.shirt, |look| &mut look.shirt)}
            {picker(t.trim, |look| &mut look.trim)}
        </div>
        <PhotoPicker id look />
    }
}
