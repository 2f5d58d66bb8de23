//! When each piece is downloaded, and what shows meanwhile.

use std::time::Duration;

use js_sys::{Array, Promise};
use leptos::ev;
use leptos::prelude::*;
use leptos::task::spawn_local;
use strum::IntoEnumIterator;
use wasm_bindgen::JsValue;
use wasm_bindgen_futures::{JsFuture, future_to_promise};

use super::download::{DownloadError, download};
use crate::browser::page;
use crate::browser::storage::BrowserStorage;
use crate::context::{Router, current_address, use_pieces, use_router, use_saves};
use crate::features::guess::face::has_results;
use crate::features::home::pieces_with_news;
use crate::route::PieceName;
use crate::storage::Store;
use crate::widgets::text::{APP_NAME, use_text};
use crate::widgets::{Button, Screen};

/// Long enough for a piece that is cached. Home does not wait for one that needs the network.
const WARM_UP: Duration = Duration::from_millis(250);

pub async fn load(router: Router, name: PieceName) -> Result<(), DownloadError> {
    download(name).await.map(|piece| router.add_piece(name, piece))
}

/// The pieces that the stored records call for at once: those with news for home, the one for a
/// game that may be over, and the one that merges what an older app has written.
fn urgent_pieces() -> Vec<PieceName> {
    let store = Store::new(Box::new(BrowserStorage::open()));
    let mut pieces = match current_address().piece() {
        None => pieces_with_news(&store),
        Some(PieceName::Guess) if has_results(&store) => vec![PieceName::Review],
        Some(_) => Vec::new(),
    };
    pieces.extend(store.has_later_slots().then_some(PieceName::Extras));
    pieces
}

/// Gives those pieces a moment before the app starts, so that home opens with its news in place.
pub async fn warm_up() {
    let begin =
        |name| future_to_promise(async move { Ok(JsValue::from(download(name).await.is_ok())) });
    let downloads: Array = urgent_pieces().into_iter().map(begin).collect();
    if downloads.length() > 0 {
        let first = Promise::race(&Array::of2(&Promise::all(&downloads), &page::pause(WARM_UP)));
        _ = JsFuture::from(first).await;
    }
}

pub fn load_urgent_pieces(router: Router) {
    load_each(router, urgent_pieces());
}

/// At each visit, since an earlier download may have failed.
pub fn load_for_home(router: Router) {
    load_each(router, use_saves().read(pieces_with_news));
}

fn load_each(router: Router, names: Vec<PieceName>) {
    for name in names.into_iter().filter(|name| use_pieces().loaded(*name).is_none()) {
        spawn_local(async move { _ = load(router, name).await });
    }
}

/// Once there is a first screen, the page's shell goes and the other pieces come.
pub fn take_over_from_shell(router: Router) {
    if !page::has_root_attribute("data-started") {
        page::mark_started();
        // A piece is dozens of requests. They wait for the parts of a screen that come a frame late.
        page::after_paint(move || page::after_paint(move || spawn_local(load_the_rest(router))));
        // The listener lasts as long as the page.
        _ = window_event_listener(ev::online, move |_| spawn_local(load_the_rest(router)));
    }
}

/// One at a time, so that a piece which is needed meanwhile shares the network with only one.
async fn load_the_rest(router: Router) {
    for name in PieceName::iter().take_while(|_| page::can_download()) {
        // One that fails is tried again when its screen is opened, or the network comes back.
        _ = load(router, name).await;
        page::breathe().await;
    }
    page::set_root_attribute("data-loaded", "");
}

/// Stands in for a screen whose piece is not in. The router replaces it when the piece arrives.
#[component]
pub fn Loading(name: PieceName) -> impl IntoView {
    let (router, saves, t) = (use_router(), use_saves(), use_text());
    let attempt = Action::new_local(move |(): &()| async move {
        let has_failed = load(router, name).await.is_err();
        if has_failed {
            take_over_from_shell(router);
        }
        has_failed
    });
    attempt.dispatch_local(());
    // Until the first screen, the page's shell has a loading bar of its own.
    let is_first = !page::has_root_attribute("data-started");
    let is_shown = move || !is_first || attempt.version().get() > 0;
    // A newer version may have replaced this one's files, and only a reload would bring it.
    let may_reload = move || attempt.version().get() > 1 && saves.would_survive_a_reload();
    let bar = move || view! { <label class="loading">{t.loading} <progress></progress></label> };
    view! {
        <Show when=is_shown>
            <Screen title=APP_NAME class="late">
                <Show when=move || !attempt.pending().get() && attempt.value().get() == Some(true) fallback=bar>
                    <p class="alert" role="alert">{t.not_downloaded}</p>
                    <div class="actions">
                        <Show when=may_reload>
                            <Button label=t.reload on:click=|_| page::send_event("sur-cent:reload") />
                        </Show>
                        <Button
                            label=t.retry
                            class="button primary"
                            attr:data-testid="retry"
                            on:click=move |_| _ = attempt.dispatch_local(())
                        />
                    </div>
                </Show>
            </Screen>
        </Show>
    }
}
