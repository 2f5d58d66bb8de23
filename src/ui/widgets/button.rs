//! Buttons, and links that look like them.

use std::rc::Rc;

use super::{Glyph, Icon};
use crate::route::Route;
use crate::ui::prelude::*;

/// What a press does. Any closure converts into one.
#[derive(Clone)]
pub struct Action(Rc<dyn Fn()>);

impl<F: Fn() + 'static> From<F> for Action {
    fn from(action: F) -> Self {
        Self(Rc::new(action))
    }
}

impl Action {
    pub fn run(&self) {
        (self.0)();
    }
}

#[component]
pub fn Button(
    #[prop(into)] label: String,
    #[prop(into)] on_press: Action,
    #[prop(optional)] glyph: Option<Glyph>,
    #[prop(default = "button")] class: &'static str,
    #[prop(optional)] test_id: Option<&'static str>,
    /// Makes the button a toggle.
    #[prop(optional)]
    pressed: Option<Box<dyn Fn() -> bool>>,
) -> View {
    let pressed = pressed.map(|pressed| move || if pressed() { "true" } else { "false" });
    view! {
        <button
            type="button"
            class=class
            data-testid=test_id
            aria-pressed=pressed
            on:click=move |_| on_press.run()
        >
            {face(glyph, label)}
        </button>
    }
}

/// A button whose label is only read aloud.
#[component]
pub fn IconButton(
    #[prop(into)] label: String,
    glyph: Glyph,
    #[prop(into)] on_press: Action,
) -> View {
    view! { <Button label glyph on_press class="icon-only" /> }
}

#[component]
pub fn Link(
    to: Route,
    #[prop(into)] label: String,
    #[prop(optional)] glyph: Option<Glyph>,
    #[prop(default = "button")] class: &'static str,
) -> View {
    view! { <a class=class href=to.href()>{face(glyph, label)}</a> }
}

fn face(glyph: Option<Glyph>, label: String) -> View {
    view! {
        {glyph.map(|glyph| view! { <Icon glyph /> })}
        <span>{label}</span>
    }
}
