//! Buttons, and links that look like them. Listeners and attributes go on the component:
//! `<Button on:click=… attr:data-testid=… />`.

use leptos::prelude::*;

use super::{Glyph, Icon};
use crate::route::Route;

#[component]
pub fn Button(
    #[prop(into)] label: String,
    #[prop(optional)] glyph: Option<Glyph>,
    #[prop(default = "button")] class: &'static str,
) -> impl IntoView {
    view! { <button type="button" class=class>{content(glyph, label)}</button> }
}

/// A button whose label is only read aloud.
#[component]
pub fn IconButton(#[prop(into)] label: String, glyph: Glyph) -> impl IntoView {
    view! { <Button label glyph class="icon-only" /> }
}

#[component]
pub fn Link(
    to: Route,
    #[prop(into)] label: String,
    #[prop(optional)] glyph: Option<Glyph>,
    #[prop(default = "button")] class: &'static str,
) -> impl IntoView {
    view! { <a class=class href=to.href()>{content(glyph, label)}</a> }
}

fn content(glyph: Option<Glyph>, label: String) -> impl IntoView {
    view! {
        {glyph.map(|glyph| view! { <Icon glyph /> })}
        <span prop:textContent=label></span>
    }
}

/// Leptos writes `true` as an empty attribute, and ARIA states need the word.
pub fn aria_flag(is_set: bool) -> &'static str {
    if is_set { "true" } else { "false" }
}
