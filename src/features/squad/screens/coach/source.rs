//! Where a roster comes from: a file, or cells that are pasted.

use leptos::prelude::*;

use web_sys::File;

use crate::browser::{files, locale, page};
use crate::features::squad::roster::{RosterError, Spreadsheet, check_roster_start};
use crate::features::squad::screens::csv_button::CsvButton;
use crate::features::squad::text::use_text;
use crate::route::Route;
use crate::widgets::{Feedback, FileButton, Glyph, Link, Message};

async fn read(file: &File) -> Result<Spreadsheet, RosterError> {
    let unreadable = |_| RosterError::Unreadable;
    check_roster_start(&files::start_of(file).await.map_err(unreadable)?, file.size())?;
    Spreadsheet::read(&String::from(files::text(file).await.map_err(unreadable)?.normalize("NFC")))
}

/// `on_table` is given each table that is read. A file that is refused leaves the last one be.
#[component]
pub fn Source(on_table: Callback<Option<Spreadsheet>>) -> impl IntoView {
    let t = use_text();
    let (words, error, file_name) = (t.roster, RwSignal::new(None), RwSignal::new(None));
    let pasted = RwSignal::new(String::new());
    let reading = Action::new_local(move |file: &File| {
        let file = file.clone();
        async move {
            let table = read(&file).await;
            // The screen may have gone meanwhile.
            if error.try_set(table.as_ref().err().copied()).is_none() && table.is_ok() {
                file_name.set(Some(file.name()));
                pasted.set(String::new());
                on_table.run(table.ok());
                page::after_paint(|| page::reveal(".roster li"));
            }
        }
    });
    let pick = Callback::new(move |file| _ = reading.dispatch_local(file));
    let paste = move |event| {
        let text = event_target_value(&event);
        let table = Spreadsheet::read(&locale::composed(&text));
        error.set(table.as_ref().err().copied().filter(|_| !text.trim().is_empty()));
        file_name.set(None);
        pasted.set(text);
        on_table.run(table.ok());
    };
    let message = Signal::derive(move || match error.get() {
        Some(error) => Some(Message::Error(t.roster_error(error))),
        None => file_name.get().map(Message::Status),
    });
    view! {
        <div class="stack source">
            <p class="muted">{words.intro}</p>
            // No `accept`: a phone may grey out a file that a messenger has renamed.
            <FileButton name="roster" label=words.pick_file glyph=Glyph::UPLOAD on_pick=pick />
            <div class="field">
                <label for="roster_text">{words.paste_cells}</label>
                <textarea
                    id="roster_text"
                    name="roster_text"
                    rows="3"
                    wrap="off"
                    spellcheck="false"
                    prop:value=move || pasted.get()
                    on:input=paste
                ></textarea>
            </div>
            <Feedback message />
            <Show when=move || error.get() == Some(RosterError::Backup)>
                <Link to=Route::Settings label=t.common.settings />
            </Show>
            <CsvButton
                label=words.template
                class="button quiet"
                name=words.template_file
                text=move || t.template_csv()
            />
        </div>
    }
}
