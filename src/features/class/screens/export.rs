//! The button that saves a ranking for a spreadsheet. Its code is downloaded with the first reply.

use leptos::prelude::*;
use leptos::task::spawn_local;

use crate::context::{lazy, use_saves};
use crate::features::class::records::class_places;
use crate::features::class::text::use_class_text;
use crate::features::guess::text::use_text;
use crate::storage::Id;
use crate::widgets::{CsvButton, DownloadAttempts, DownloadStatus};

lazy! {
    chunk = results;
    fn save_button(id: Id) -> ViewFn {
        ViewFn::from(move || view! { <SaveButton id /> })
    }
}

#[component]
pub fn ExportRanking(id: Id) -> impl IntoView {
    let button = RwSignal::new(None::<ViewFn>);
    let attempts = DownloadAttempts::default();
    let load = Callback::new(move |()| {
        spawn_local(async move {
            attempts.finish(save_button(id).await.map(|view| _ = button.try_set(Some(view))));
        });
    });
    load.run(());
    let status = move || view! { <DownloadStatus attempts on_retry=load class="row" /> }.into_any();
    view! { <div class="stack">{move || button.get().map_or_else(status, |view| view.run())}</div> }
}

#[component]
fn SaveButton(id: Id) -> impl IntoView {
    let saves = use_saves();
    let t = use_text();
    let words = use_class_text();
    let csv = move || words.ranking_csv(&untrack(|| class_places(&saves, id)), t);
    view! { <CsvButton label=words.save_ranking name=words.ranking_file text=csv hook="export-ranking" /> }
}
