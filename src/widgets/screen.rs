//! The frame of every screen but home.

use leptos::prelude::*;

use super::text::{APP_NAME, use_text};
use super::{Glyph, Link};
use crate::browser::page;
use crate::route::Route;

#[component]
pub fn Screen(
    #[prop(into)] title: String,
    #[prop(optional_no_strip)] subtitle: Option<String>,
    #[prop(optional)] class: &'static str,
    #[prop(default = Route::Home)] back: Route,
    /// The initial scroll position, for when the player returns to the screen.
    #[prop(optional)]
    scroll: f64,
    /// Buttons at the end of the top bar.
    #[prop(optional, into)]
    tools: ViewFn,
    children: Children,
) -> impl IntoView {
    let t = use_text();
    let back_label = if back == Route::Home { t.home } else { t.back };
    announce_screen(format!("{title} · {APP_NAME}"), scroll);
    view! {
        <main class=format!("screen {class}")>
            <header class="bar">
                <Link to=back label=back_label glyph=Glyph::BACK class="icon-only" />
                <hgroup>
                    <h1 tabindex="-1">{title}</h1>
                    {subtitle.map(|subtitle| view! { <p>{subtitle}</p> })}
                </hgroup>
                {tools.run()}
            </header>
            {children()}
        </main>
    }
}

/// Does what a page load would: sets the title, scrolls, and moves the focus for screen readers.
pub fn announce_screen(title: String, scroll: f64) {
    Effect::new(move || {
        document().set_title(&title);
        // A field that opens no keyboard can take the focus without hiding the screen.
        _ = page::focus("[inputmode=none], [data-first-focus]") || page::focus("h1");
        page::scroll_to(scroll);
    });
}
