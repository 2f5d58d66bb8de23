//! A club's crest and shirts.

use leptos::prelude::*;

use crate::browser::styles;
use crate::context::start_once;
use crate::rules::club::Badge;
use crate::rules::colour::Colour;

const SHIELD: &str = "M4 4h56v32c0 18-16 26-28 32C20 62 4 54 4 36z";

/// Patterns drawn on the shield in the trim colour. Each leaves the middle for the initials.
const DEVICES: [&str; 5] = [
    "M4 4h56v14H4z",
    "M4 4h56v6L32 22 4 10z",
    "M12 4h8v16h-8zM28 4h8v16h-8zM44 4h8v16h-8z",
    "M4 9h56v5H4zM14 54h36l-6 7H20z",
    "M32 7l2.4 5 5.6.8-4 4 1 5.5-5-2.7-5 2.7 1-5.5-4-4 5.6-.8z",
];

/// A crest is also shown on home, before any of the club's screens has started.
pub fn adopt_crest_styles() {
    start_once("crest", || styles::adopt(include_str!("../../../../style/widgets/crest.css")));
}

#[component]
pub fn Crest(badge: Badge) -> impl IntoView {
    adopt_crest_styles();
    let Badge { name, shirt, trim } = badge;
    let device = DEVICES[name.as_str().bytes().map(usize::from).sum::<usize>() % DEVICES.len()];
    view! {
        <svg class="crest" viewBox="0 0 64 72" aria-hidden="true">
            <path d=SHIELD class="edge" />
            <path d=SHIELD fill=shirt.to_string() stroke=trim.to_string() stroke-width="3" />
            <path d=device fill=trim.to_string() />
            <text x="32" y="46" fill=ink_on(shirt) prop:textContent=name.initials()></text>
        </svg>
    }
}

#[component]
pub fn Jersey(colours: [Colour; 2], #[prop(into)] number: Signal<u16>) -> impl IntoView {
    let [shirt, trim] = colours;
    view! {
        <svg class="jersey" viewBox="0 0 40 36" aria-hidden="true">
            <path
                d="M13 2L1 8l4 10 5-2v18h20V16l5 2 4-10-12-6a7 4 0 0 1-14 0z"
                fill=shirt.to_string()
                class="edge"
            />
            <path
                d="M8 5.2L1.8 8.3l3.5 8.9L10 15.3zM32 5.2l6.2 3.1-3.5 8.9-4.7-1.9z"
                fill=trim.to_string()
            />
            <text
                x="20"
                y="25"
                fill=ink_on(shirt)
                prop:textContent=move || number.get().to_string()
            ></text>
        </svg>
    }
}

fn ink_on(colour: Colour) -> &'static str {
    if colour.is_light() { "#10161c" } else { "#fff" }
}
