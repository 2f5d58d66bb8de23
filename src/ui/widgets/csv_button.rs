//! A button that hands over a CSV file.

use js_sys::Array;
use leptos::prelude::*;
use leptos::task::spawn_local;

use super::{Button, Feedback, Glyph, Message};
use crate::browser::share::{self, Shared};
use crate::browser::{clock, files};
use crate::ui::state::use_text;

#[component]
pub fn CsvButton(
    label: &'static str,
    /// A word for the file's name.
    name: &'static str,
    #[prop(into)] text: Callback<(), String>,
    #[prop(default = "button")] class: &'static str,
    #[prop(optional)] hook: Option<&'static str>,
) -> impl IntoView {
    let (t, message) = (use_text(), RwSignal::new(None));
    let hand_over = move |_| {
        let file_name = format!("sur-cent-{name}-{}.csv", clock::now().day);
        let file = files::file(&Array::of1(&text.run(()).into()), &file_name, "text/csv");
        let fail = move || _ = message.try_set(Some(Message::Error(t.export_failed.to_owned())));
        message.set(None);
        let Ok(file) = file.map(|file| [file]) else { return fail() };
        if share::must_share_files() && share::takes_files(&file) {
            let sharing = share::files(&file);
            spawn_local(async move {
                if share::outcome(sharing).await == Shared::Refused {
                    fail();
                }
            });
        } else if files::download(&file[0]).is_err() {
            fail();
        }
    };
    view! {
        <Button label glyph=Glyph::DOWNLOAD class attr:data-testid=hook on:click=hand_over />
        <Feedback message />
    }
}
