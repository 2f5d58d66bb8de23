//! The way in to both games.

use super::widgets::{Glyph, Icon, Link, arrive};
use crate::route::Route;
use crate::text::APP_NAME;
use crate::ui::prelude::*;

#[component]
pub fn Home() -> View {
    let t = use_text();
    arrive(APP_NAME);
    view! {
        <main class="screen home">
            <header class="brand">
                <h1 tabindex="-1">{APP_NAME}</h1>
                <p>{t.tagline}</p>
            </header>
            <div class="doors">
                <Door to=Route::Guess glyph=Glyph::TARGET title=t.guess_title pitch=t.guess_pitch />
                <Door to=Route::Player(None) glyph=Glyph::SHIRT title=t.player_title pitch=t.player_pitch />
            </div>
            <nav class="shortcuts">
                <Link to=Route::Settings label=t.settings glyph=Glyph::SETTINGS />
            </nav>
        </main>
    }
}

#[component]
fn Door(to: Route, glyph: Glyph, title: &'static str, #[prop(into)] pitch: String) -> View {
    view! {
        <a class="door" href=to.href()>
            <Icon glyph />
            <b>{title}</b>
            <span>{pitch}</span>
        </a>
    }
}
