//! Whose turn it is, and the way to change that. Someone who plays alone never sees it.

use leptos::ev::MouseEvent;
use leptos::prelude::*;

use crate::context::{use_router, use_saves};
use crate::features::guess::records::GuessQueries;
use crate::features::guess::text::use_text;
use crate::route::Route;
use crate::widgets::text::isolated;
use crate::widgets::{Glyph, Link};

#[component]
pub fn WhoIsPlaying() -> impl IntoView {
    let (saves, words) = (use_saves(), use_text().people);
    let label = move || {
        let person = saves.person_playing().filter(|_| saves.is_shared())?;
        Some((words.is_playing)(&isolated(&person.name)))
    };
    let link = |label: String| {
        view! { <PeopleLink label class="button playing" /> }
    };
    move || label().map(link)
}

/// It goes through the router, so that picking someone leads back to this screen.
#[component]
pub fn PeopleLink(label: String, class: &'static str) -> impl IntoView {
    let router = use_router();
    let open = move |event: MouseEvent| {
        event.prevent_default();
        router.go(Route::People);
    };
    view! { <Link to=Route::People label glyph=Glyph::PERSON class on:click=open /> }
}
