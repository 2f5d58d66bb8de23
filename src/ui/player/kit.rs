//! The colours of a saved player's shirt, or the photo that takes its place.

use super::photo::PhotoPicker;
use crate::browser::clock;
use crate::save::{Colour, Id, Look};
use crate::ui::prelude::*;

#[component]
pub fn Kit(id: Id) -> View {
    let app = use_app();
    let t = app.text();
    let picker = |label: &'static str, part: fn(&mut Look) -> &mut Colour| {
        let current =
            move || app.store().player(id).map(|mut saved| part(&mut saved.look).to_string());
        let pick = move |event| {
            if let Some(colour) = Colour::parse(&event_target_value(&event)) {
                app.save().restyle(id, clock::now(), &|look| *part(look) = colour);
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
        <PhotoPicker id />
    }
}
