//! Where a roster comes from: a file, or a list that is pasted.

use js_sys::JsString;
use leptos::prelude::*;
use leptos::task::spawn_local;
use leptos_use_timeout_fn::use_timeout_fn;
use web_sys::File;

use super::roster_draft::{ListText, RosterDraft};
use crate::browser::{files, locale, page};
use crate::features::squad::read_workbook;
use crate::features::squad::roster::workbook::{MAX_WORKBOOK_MB, first_list};
use crate::features::squad::roster::{RosterError, Spreadsheet, check_roster_start};
use crate::features::squad::text::use_text;
use crate::route::Route;
use crate::widgets::{
    Button, CsvButton, Feedback, FileButton, FormState, Glyph, Keyed, Link, Message, Select,
    aria_flag,
};

/// How long the preview waits after a key.
const TYPING_PAUSE_MS: f64 = 300.0;
/// A change of more bytes than this was pasted or cut, and is shown at once.
const LONGEST_KEY: usize = 8;

async fn read(file: &File) -> Result<ListText, RosterError> {
    let start = files::start_of(file).await.or(Err(RosterError::Unreadable))?;
    let list = match check_roster_start(&start, file.size()) {
        Ok(()) => read_text(file).await?,
        Err(RosterError::Workbook) => read_sheets(file).await?,
        Err(error) => return Err(error),
    };
    // A workbook is kept even if this sheet is refused, since the user may want another.
    if list.sheets.len() < 2 {
        Spreadsheet::read(&list.text)?;
    }
    Ok(ListText { file_name: Some(file.name()), ..list })
}

async fn read_text(file: &File) -> Result<ListText, RosterError> {
    let (text, as_a_mac) = files::decode(file).await.or(Err(RosterError::Unreadable))?;
    let composed = |text: JsString| String::from(text.normalize("NFC"));
    let other_reading = as_a_mac.and_then(|read| read().ok()).map(composed);
    Ok(ListText { text: composed(text), other_reading, ..ListText::default() })
}

async fn read_sheets(file: &File) -> Result<ListText, RosterError> {
    if file.size() > f64::from(MAX_WORKBOOK_MB) * 1e6 {
        return Err(RosterError::LargeWorkbook);
    }
    let bytes = files::bytes(file).await.or(Err(RosterError::Unreadable))?.to_vec();
    let mut sheets = read_workbook(bytes).await.or(Err(RosterError::NoReader))??;
    for sheet in &mut sheets {
        sheet.text = locale::composed(&sheet.text);
    }
    let sheet = first_list(&sheets).ok_or(RosterError::Empty)?;
    Ok(ListText { text: sheets[sheet].text.clone(), sheets, sheet, ..ListText::default() })
}

/// A file that is refused leaves the last list be.
#[component]
pub fn Source(sheet: RosterDraft, form: FormState) -> impl IntoView {
    let t = use_text();
    let words = t.roster;
    let file_error = RwSignal::new(None);
    let list = Memo::new(move |_| sheet.list());
    let is_reading = RwSignal::new(false);
    let picks = StoredValue::new(0_u32);
    let pick = Callback::new(move |file: File| {
        *picks.write_value() += 1;
        let this_pick = picks.get_value();
        is_reading.set(true);
        spawn_local(async move {
            let list = read(&file).await;
            // The screen may have gone meanwhile, or another file may have been picked.
            if picks.try_get_value() != Some(this_pick) {
                return;
            }
            is_reading.set(false);
            file_error.set(list.as_ref().err().copied());
            if let Ok(list) = list {
                sheet.set_list(list);
                form.clear();
                page::after_paint(|| page::reveal(".found"));
            }
        });
    });
    let parse = Callback::new(move |()| sheet.parse());
    let parse_later = use_timeout_fn(move |()| _ = parse.try_run(()), TYPING_PAUSE_MS);
    let paste = Callback::new(move |text: String| {
        let is_one_key = text.len().abs_diff(list.read_untracked().text.len()) <= LONGEST_KEY;
        let is_typing = is_one_key && !text.is_empty();
        file_error.set(None);
        sheet.set_typed(locale::composed(&text));
        (parse_later.stop)();
        if is_typing {
            (parse_later.start)(());
        } else {
            sheet.parse();
            page::after_paint(|| page::reveal(".found"));
        }
    });
    let pasted = move || {
        list.with(|list| if list.file_name.is_some() { String::new() } else { list.text.clone() })
    };
    let error = move || file_error.get().or_else(|| sheet.error());
    let message = Signal::derive(move || match error() {
        _ if is_reading.get() => Some(Message::Status(words.reading.to_owned())),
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
                    on:input=move |event| paste.run(event_target_value(&event))
                ></textarea>
            </div>
            <Feedback message />
            <SheetPicker sheet list />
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
                    <Button label=words.clear_list class="button quiet" on:click=move |_| paste.run(String::new()) />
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

/// Offers a workbook's other sheets.
#[component]
fn SheetPicker(sheet: RosterDraft, list: Memo<ListText>) -> impl IntoView {
    let label = use_text().roster.sheet;
    let names =
        move || list.read().sheets.iter().map(|sheet| sheet.name.clone()).collect::<Vec<_>>();
    let picker = move |options: Vec<String>| {
        let selected = Signal::derive(move || list.read().sheet);
        let on_change = Callback::new(move |index| sheet.show_sheet(index));
        (options.len() > 1)
            .then(|| view! { <Select name="sheet" label options selected on_change /> })
    };
    view! { <Keyed value=names children=picker /> }
}
