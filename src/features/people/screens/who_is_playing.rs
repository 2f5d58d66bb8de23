//! The links to the list of people. `WhoIsPlaying` is shown only on a shared phone.

use leptos::ev::MouseEvent;
use leptos::prelude::*;

use crate::context::{use_router, use_saves};
use crate::features::people::records::PeopleQueries;
use crate::features::people::text::use_text;
use crate::route::Route;
use crate::widgets::text::isolated;
use crate::widgets::{Glyph, Link};

#[component]
pub fn WhoIsPlaying() -> impl IntoView {
    let saves = use_saves();
    let t = use_text();
    let label = move || {
        let person = saves.playing_on_shared_phone()?;
        Some((t.is_playing)(&isolated(&person.name)))
    };
    let link = |label: String| {
        view! { <PeopleLink label class="button playing" /> }
    };
    move || label().map(link)
}

/// A link to the list of people. It uses the router, so that picking someone returns here.
#[component]
pub fn PeopleLink(label: String, class: &'static str) -> impl IntoView {
    let router = use_router();
    let open = move |event: MouseEvent| {
        event.prevent_default();
        router.go(Route::People);
    };
    view! { <Link to=Route::People label glyph=Glyph::PERSON class on:click=open /> }
}
