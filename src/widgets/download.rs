//! What shows while a lazy function's code is on its way, or could not be downloaded.

use leptos::prelude::*;

use super::Button;
use super::text::use_text;
use crate::browser::page;
use crate::context::{DownloadError, use_saves};

/// How the attempts at one download have gone.
#[derive(Clone, Copy, Default)]
pub struct DownloadAttempts {
    failures: RwSignal<u32>,
    retries: RwSignal<u32>,
}

impl DownloadAttempts {
    pub fn failures(self) -> u32 {
        self.failures.get()
    }

    /// Records how an attempt ended. The screen that started it may be gone by then.
    pub fn finish(self, outcome: Result<(), DownloadError>) {
        if outcome.is_err() {
            self.failures.try_update(|failures| *failures += 1);
        } else if self.failures.try_get_untracked() != Some(0) {
            // `page/offline.js` then tries again to install the service worker.
            page::send_event("sur-cent:chunk-recovered");
        }
    }
}

/// A loading bar or, after a failure, the way to try again.
#[component]
pub fn DownloadStatus(
    attempts: DownloadAttempts,
    #[prop(into)] on_retry: Callback<()>,
    /// The class of the row of buttons.
    class: &'static str,
) -> impl IntoView {
    let saves = use_saves();
    let t = use_text();
    let has_failed = move || attempts.failures() > attempts.retries.get();
    // A newer version may have replaced this version's files, which only a reload can fix.
    let may_reload = move || attempts.failures() > 1 && saves.would_survive_a_reload();
    let retry = move |_| {
        *attempts.retries.write() += 1;
        on_retry.run(());
    };
    let bar = move || view! { <label class="loading">{t.loading} <progress></progress></label> };
    view! {
        <Show when=has_failed fallback=bar>
            <p class="alert" role="alert">{t.not_downloaded}</p>
            <div class=class>
                <Show when=may_reload>
                    <Button label=t.reload on:click=|_| page::send_event("sur-cent:reload") />
                </Show>
                <Button label=t.retry class="button primary" attr:data-testid="retry" on:click=retry />
            </div>
        </Show>
    }
}
