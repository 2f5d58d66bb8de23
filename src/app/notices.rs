//! The notices shown on every screen: trouble with saves, and updates.

use leptos::ev;
use leptos::prelude::*;

use crate::browser::events::listen;
use crate::browser::page;
use crate::context::{DAMAGE_SEEN, use_saves};
use crate::route::Route;
use crate::storage::Records;
use crate::widgets::text::use_text;
use crate::widgets::{Button, Glyph, IconButton, Link};

#[component]
pub fn Notices(advice: RwSignal<Option<ViewFn>>) -> impl IntoView {
    let advice = move || advice.get().map(|advice| advice.run());
    view! {
        <div class="notices" role="status">
            <NotKept />
            <Damaged />
            <Update />
            {advice}
        </div>
    }
}

#[component]
fn Notice(
    #[prop(into)] text: Signal<String>,
    #[prop(into)] on_close: Callback<()>,
    children: Children,
) -> impl IntoView {
    let t = use_text();
    view! {
        <div class="notice">
            <p prop:textContent=move || text.get()></p>
            {children()}
            <IconButton label=t.close glyph=Glyph::CLOSE on:click=move |_| on_close.run(()) />
        </div>
    }
}

#[component]
fn NotKept() -> impl IntoView {
    let saves = use_saves();
    let t = use_text();
    let is_closed = RwSignal::new(false);
    let is_shown = move || saves.is_losing_data() && !is_closed.get();
    view! {
        <Show when=is_shown>
            <Notice text=t.not_kept on_close=move || is_closed.set(true)>
                <Link to=Route::Settings label=t.backup />
            </Notice>
        </Show>
    }
}

#[component]
fn Damaged() -> impl IntoView {
    let saves = use_saves();
    let t = use_text();
    let is_news = move || {
        let damaged = saves.damage().records;
        damaged > 0 && damaged != saves.setting(DAMAGE_SEEN)
    };
    let text = Signal::derive(move || {
        let damage = saves.damage();
        (if damage.newer { t.from_newer } else { t.damaged })(damage.records)
    });
    view! {
        <Show when=is_news>
            <Notice text on_close=move || saves.set(DAMAGE_SEEN, saves.damage().records)>
                <Link to=Route::Settings label=t.backup />
            </Notice>
        </Show>
    }
}

/// `page/offline.js` finds the update and applies it.
#[component]
fn Update() -> impl IntoView {
    let saves = use_saves();
    let t = use_text();
    let is_ready = RwSignal::new(page::has_root_attribute("data-update"));
    let update_ready = ev::Custom::<ev::Event>::new("sur-cent:update-ready");
    listen(window(), update_ready, move |_| is_ready.set(true));
    // Updating reloads the page, which would lose whatever is only in memory.
    let is_shown = move || is_ready.get() && saves.would_survive_a_reload();
    view! {
        <Show when=is_shown>
            <Notice text=t.update_ready on_close=move || is_ready.set(false)>
                <Button label=t.update on:click=|_| page::send_event("sur-cent:reload") />
            </Notice>
        </Show>
    }
}
