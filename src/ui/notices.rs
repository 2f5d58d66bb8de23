//! What the player should know whatever the screen: trouble with saves, and updates.

use leptos::ev;
use leptos::prelude::*;
use leptos_use_event_listener::use_event_listener;

use crate::browser::page;
use crate::route::Route;
use crate::ui::state::{screen_memo, use_saves, use_text};
use crate::ui::widgets::{Button, Glyph, IconButton, Keyed, Link};

#[component]
pub fn Notices() -> impl IntoView {
    view! {
        <div class="notices" role="status">
            <NotKept />
            <Damaged />
            <Update />
        </div>
    }
}

#[component]
fn Notice(
    #[prop(into)] text: String,
    #[prop(into)] on_close: Callback<()>,
    children: Children,
) -> impl IntoView {
    let t = use_text();
    view! {
        <div class="notice">
            <p>{text}</p>
            {children()}
            <IconButton label=t.close glyph=Glyph::CLOSE on:click=move |_| on_close.run(()) />
        </div>
    }
}

#[component]
fn NotKept() -> impl IntoView {
    let (saves, t) = (use_saves(), use_text());
    let is_closed = RwSignal::new(false);
    let is_shown = screen_memo(move || saves.is_losing_data() && !is_closed.get());
    view! {
        <Show when=move || is_shown.get()>
            <Notice text=t.not_kept on_close=move || is_closed.set(true)>
                <Link to=Route::Settings label=t.backup />
            </Notice>
        </Show>
    }
}

#[component]
fn Damaged() -> impl IntoView {
    let (saves, t) = (use_saves(), use_text());
    let news = move || {
        let damage = saves.damage();
        let is_news = damage.records > 0 && damage.records != saves.settings().damage_seen;
        is_news.then(|| if damage.newer { t.from_newer } else { t.damaged }(damage.records))
    };
    let close = move || {
        let seen = saves.damage().records;
        saves.change_settings(|settings| settings.damage_seen = seen);
    };
    view! {
        <Keyed value=news let:news>
            {news.map(|text| view! {
                <Notice text on_close=close>
                    <Link to=Route::Settings label=t.backup />
                </Notice>
            })}
        </Keyed>
    }
}

/// `page/offline.js` finds the update and applies it.
#[component]
fn Update() -> impl IntoView {
    let (saves, t) = (use_saves(), use_text());
    let is_ready = RwSignal::new(page::has_root_attribute("data-update"));
    let update_ready = ev::Custom::<ev::Event>::new("sur-cent:update-ready");
    _ = use_event_listener(window(), update_ready, move |_| is_ready.set(true));
    // Updating reloads the page, which would lose whatever is only in memory.
    let is_shown = screen_memo(move || {
        is_ready.get() && !saves.is_losing_data() && !saves.has_unsaved_photos()
    });
    view! {
        <Show when=move || is_shown.get()>
            <Notice text=t.update_ready on_close=move || is_ready.set(false)>
                <Button label=t.update on:click=|_| page::send_event("sur-cent:reload") />
            </Notice>
        </Show>
    }
}
