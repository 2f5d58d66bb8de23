//! Where a roster comes from: a file, or cells that are pasted.

use js_sys::JsString;
use leptos::prelude::*;
use web_sys::File;

use super::roster_draft::{ListText, RosterDraft};
use crate::browser::{files, locale, page};
use crate::features::squad::roster::{RosterError, Spreadsheet, check_roster_start};
use crate::features::squad::screens::csv_button::CsvButton;
use crate::features::squad::text::use_text;
use crate::route::Route;
use crate::widgets::{Button, Feedback, FileButton, FormState, Glyph, Link, Message, aria_flag};

async fn read(file: &File) -> Result<ListText, RosterError> {
    let unreadable = |_| RosterError::Unreadable;
    check_roster_start(&files::start_of(file).await.map_err(unreadable)?, file.size())?;
    let (text, as_a_mac) = files::readings(file).await.map_err(unreadable)?;
    let composed = |text: JsString| String::from(text.normalize("NFC"));
    let other_reading = as_a_mac.and_then(|read| read().ok()).map(composed);
    let list = ListText {
        text: composed(text),
        file_name: Some(file.name()),
        other_reading,
        is_mac: false,
    };
    Spreadsheet::read(&list.text).map(|_| list)
}

/// A file that is refused leaves the last list be.
#[component]
pub fn Source(sheet: RosterDraft, form: FormState) -> impl IntoView {
    let t = use_text();
    let (words, file_error, list) =
        (t.roster, RwSignal::new(None), Memo::new(move |_| sheet.list()));
    let reading = Action::new_local(move |file: &File| {
        let file = file.clone();
        async move {
            let list = read(&file).await;
            // The screen may have gone meanwhile.
            if let (None, Ok(list)) = (file_error.try_set(list.as_ref().err().copied()), list) {
                sheet.set_list(list);
                form.clear();
                page::after_paint(|| page::reveal(".found"));
            }
        }
    });
    let pick = Callback::new(move |file| _ = reading.dispatch_local(file));
    let paste = move |text: String| {
        file_error.set(None);
        sheet.set_list(ListText { text: locale::composed(&text), ..ListText::default() });
    };
    let pasted = move || {
        list.with(|list| if list.file_name.is_some() { String::new() } else { list.text.clone() })
    };
    let error = move || file_error.get().or_else(|| sheet.error());
    let message = Signal::derive(move || match error() {
        Some(error) => Some(Message::Error(t.roster_error(error))),
        None => list.read().file_name.clone().map(Message::Status),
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
                    prop:value=pasted
                    on:input=move |event| paste(event_target_value(&event))
                ></textarea>
            </div>
            <Feedback message />
            <Show when=move || list.read().other_reading.is_some()>
                <div class="notice">
                    <p>{words.not_unicode}</p>
                    <Button
                        label=words.read_as_mac
                        attr:aria-pressed=move || aria_flag(list.read().is_mac)
                        on:click=move |_| sheet.switch_reading()
                    />
                </div>
            </Show>
            <Show when=move || error() == Some(RosterError::Backup)>
                <Link to=Route::Settings label=t.common.settings />
            </Show>
            <Show
                when=move || list.read().text.is_empty()
                fallback=move || view! {
                    <Button label=words.clear_list class="button quiet" on:click=move |_| paste(String::new()) />
                }
            >
                <CsvButton
                    label=words.template
                    class="button quiet"
                    name=words.template_file
                    text=move || t.template_csv()
                />
            </Show>
        </div>
    }
}
