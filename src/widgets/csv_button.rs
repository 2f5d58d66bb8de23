//! A button that hands over a CSV file.

use js_sys::Array;
use leptos::prelude::*;

use super::text::use_text;
use super::{Button, Feedback, Glyph, Message};
use crate::browser::share::Shared;
use crate::browser::{clock, files, share};

#[component]
pub fn CsvButton(
    label: &'static str,
    /// A word for the file's name.
    name: &'static str,
    #[prop(into)] text: Callback<(), String>,
    #[prop(default = "button")] class: &'static str,
    #[prop(optional)] hook: Option<&'static str>,
) -> impl IntoView {
    let t = use_text();
    let hand_over = Action::new_local(move |(): &()| {
        let file_name = format!("sur-cent-{name}-{}.csv", clock::now().day);
        let file = files::file(&Array::of1(&text.run(()).into()), &file_name, "text/csv");
        // Sharing needs a fresh tap, so it starts before anything is awaited.
        let sharing = file.and_then(|file| {
            let file = [file];
            if share::must_share_files() && share::takes_files(&file) {
                Ok(share::files(&file))
            } else {
                files::download(&file[0]).map(|()| None)
            }
        });
        async move {
            let Ok(sharing) = sharing else { return true };
            share::outcome(sharing).await == Shared::Refused
        }
    });
    let has_failed = move || hand_over.value().get() == Some(true) && !hand_over.pending().get();
    let message =
        Signal::derive(move || has_failed().then(|| Message::Error(t.export_failed.to_owned())));
    let start = move |_| _ = hand_over.dispatch_local(());
    view! {
        <Button label glyph=Glyph::DOWNLOAD class attr:data-testid=hook on:click=start />
        <Feedback message />
    }
}
