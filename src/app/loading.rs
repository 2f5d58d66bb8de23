//! When each chunk is downloaded, and what shows meanwhile.

use std::time::Duration;

use js_sys::{Array, Promise};
use leptos::ev;
use leptos::prelude::*;
use leptos::task::spawn_local;
use strum::IntoEnumIterator;
use wasm_bindgen::JsValue;
use wasm_bindgen_futures::{JsFuture, future_to_promise};

use crate::browser::events::listen;
use crate::browser::page;
use crate::browser::storage::BrowserStorage;
use crate::context::{DownloadError, OpenPage, Router, current_address, use_router};
use crate::features::{backup, check, class, club, guess, home, player, shot, squad};
use crate::route::Chunk;
use crate::storage::Store;
use crate::widgets::text::APP_NAME;
use crate::widgets::{DownloadAttempts, DownloadStatus, Screen};

/// The longest wait for urgent chunks: enough for the cache, but not for the network.
const WARM_UP: Duration = Duration::from_millis(250);

async fn download(chunk: Chunk) -> Result<OpenPage, DownloadError> {
    match chunk {
        Chunk::Guess => guess::game_pages().await,
        Chunk::Results => guess::result_pages().await,
        Chunk::Shootout => shot::pages().await,
        Chunk::Creator => player::creator_pages().await,
        Chunk::Sheet => player::sheet_pages().await,
        Chunk::Club => club::pages().await,
        Chunk::Matchday => club::match_pages().await,
        Chunk::Duel => shot::duel_pages().await,
        Chunk::Class => class::pages().await,
        Chunk::Settings => backup::pages().await,
        Chunk::Check => check::pages().await,
        Chunk::Squad => squad::pages().await,
    }
}

/// The chunks that the stored records need at start-up.
fn urgent_chunks() -> Vec<Chunk> {
    let store = Store::new(Box::new(BrowserStorage::open()));
    let mut chunks = match current_address().chunk() {
        None => home::chunks_with_news(&store),
        // The game may be over already.
        Some(Chunk::Guess) if guess::has_results(&store) => vec![Chunk::Results],
        Some(_) => Vec::new(),
    };
    // The settings chunk merges the records that an older app wrote in later slots.
    if store.has_later_slots() {
        chunks.push(Chunk::Settings);
    }
    chunks
}

/// Waits briefly for the urgent chunks, so that home opens with its news in place.
pub async fn warm_up() {
    let begin =
        |chunk| future_to_promise(async move { Ok(JsValue::from(download(chunk).await.is_ok())) });
    let downloads: Array = urgent_chunks().into_iter().map(begin).collect();
    if downloads.length() > 0 {
        let first = Promise::race(&Array::of2(&Promise::all(&downloads), &page::pause(WARM_UP)));
        _ = JsFuture::from(first).await;
    }
}

/// Downloads chunks, and hands them to the router.
#[derive(Clone, Copy)]
pub struct Loader {
    router: Router,
    app: StoredValue<Owner>,
    /// The notice that comes with the settings' chunk.
    pub advice: RwSignal<Option<ViewFn>>,
}

impl Loader {
    pub fn start() -> Self {
        let loader = Self {
            router: use_router(),
            app: StoredValue::new(Owner::current().unwrap_or_default()),
            advice: RwSignal::new(None),
        };
        for chunk in urgent_chunks() {
            spawn_local(async move { _ = loader.load(chunk).await });
        }
        loader
    }

    async fn load(self, chunk: Chunk) -> Result<(), DownloadError> {
        let open = download(chunk).await?;
        if chunk == Chunk::Settings && self.advice.read_untracked().is_none() {
            let advice = backup::start(self.app.get_value()).await?;
            self.advice.set(Some(advice));
        }
        self.router.add_chunk(chunk, open);
        Ok(())
    }

    /// Removes the page's loading shell and preloads the other chunks. Runs only once.
    pub fn take_over_from_shell(self) {
        if !page::has_root_attribute("data-started") {
            page::mark_started();
            // A chunk is dozens of requests, so wait until the screen's late parts are painted.
            page::after_paint(move || page::after_paint(move || spawn_local(self.preload())));
            self.app
                .get_value()
                .with(|| listen(window(), ev::online, move |_| spawn_local(self.preload())));
        }
    }

    /// Loads one chunk at a time, to leave bandwidth for a chunk that a screen needs now.
    async fn preload(self) {
        for chunk in Chunk::iter().take_while(|_| page::can_download()) {
            // A failed chunk is retried when its screen opens or the network comes back.
            _ = self.load(chunk).await;
            page::yield_to_browser().await;
        }
        if page::can_download() {
            _ = squad::preload_pdf_writer().await;
        }
        page::set_root_attribute("data-loaded", "");
    }
}

/// Stands in for a screen whose chunk has not arrived. The router replaces it when the chunk does.
#[component]
pub fn Loading(chunk: Chunk, loader: Loader) -> impl IntoView {
    let attempts = DownloadAttempts::default();
    let load = move || {
        spawn_local(async move {
            let outcome = loader.load(chunk).await;
            attempts.finish(outcome);
            if outcome.is_err() {
                loader.take_over_from_shell();
            }
        });
    };
    load();
    // Until the first screen, the page's shell has a loading bar of its own.
    let is_first = !page::has_root_attribute("data-started");
    view! {
        <Show when=move || { !is_first || attempts.failures() > 0 }>
            <Screen title=APP_NAME class="late">
                <DownloadStatus attempts on_retry=load class="actions" />
            </Screen>
        </Show>
    }
}
