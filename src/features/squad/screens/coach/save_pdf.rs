//! The PDF of the chosen cards: made on the device, then saved, or shared where the phone can.

use std::time::Duration;

use leptos::prelude::*;
use wasm_bindgen_futures::JsFuture;
use web_sys::File;

use super::pictures::{Pictures, picture_of};
use crate::browser::share::Shared;
use crate::browser::{clock, files, page, share};
use crate::features::player::card::PIXELS;
use crate::features::player::records::SavedPlayer;
use crate::features::squad::pdf::Paper;
use crate::features::squad::start_pdf;
use crate::features::squad::text::use_text;
use crate::widgets::{Button, Feedback, Glyph, Message};

/// How often a PDF that is waiting for its cards looks again.
const PATIENCE: Duration = Duration::from_millis(100);

/// `children` are the other buttons of its row.
#[component]
pub fn SavePdf(
    chosen: Memo<Vec<SavedPlayer>>,
    pictures: RwSignal<Pictures, LocalStorage>,
    has_failed: LocalResource<bool>,
    paper: RwSignal<Paper>,
    children: ChildrenFn,
) -> impl IntoView {
    let t = use_text();
    let words = t.roster;
    let is_waiting = move || {
        let chosen = chosen.read_untracked();
        let pictures = pictures.read_untracked();
        chosen.iter().any(|saved| picture_of(&pictures, saved).is_none())
    };
    let write_pdf = move || async move {
        while is_waiting() {
            if has_failed.get_untracked() == Some(true) {
                return Err(t.common.export_failed);
            }
            _ = JsFuture::from(page::pause(PATIENCE)).await;
        }
        let jpeg_of =
            |saved: &SavedPlayer| Some(picture_of(&pictures.read_untracked(), saved)?.jpeg.clone());
        let jpegs: Vec<File> = chosen.get_untracked().iter().filter_map(jpeg_of).collect();
        #[expect(
            clippy::cast_possible_truncation,
            clippy::cast_sign_loss,
            reason = "sizes of small files"
        )]
        let bytes = jpegs.iter().map(|jpeg| jpeg.size() as usize).sum();
        let mut pdf = start_pdf(PIXELS, bytes).await.or(Err(t.common.not_downloaded))?;
        for jpeg in &jpegs {
            pdf.add_card(&files::bytes(jpeg).await.map_err(|_| t.common.export_failed)?.to_vec());
        }
        let bytes = pdf.finish(paper.get_untracked());
        let name = format!("sur-cent-{}-{}.pdf", words.cards_file, clock::now().day);
        let file = files::of_bytes(&bytes, &name, "application/pdf")
            .map_err(|_| t.common.export_failed)?;
        if !must_share(&file) {
            files::download(&file).map_err(|_| t.common.export_failed)?;
        }
        Ok(file)
    };
    let making = Action::new_local(move |(): &()| write_pdf());
    let under_way = StoredValue::new_local(None);
    let cancel = move || {
        if let Some(job) = under_way.try_update_value(Option::take).flatten() {
            ActionAbortHandle::abort(job);
        }
    };
    on_cleanup(cancel);
    // A PDF of other cards, or for other paper, is not offered.
    Effect::watch(move || (chosen.track(), paper.track()), move |_, _, _| making.clear(), false);
    let made = move || if making.pending().get() { None } else { making.value().get()?.ok() };

    // Sharing needs a tap of its own.
    let sharing = Action::new_local(move |(): &()| {
        share::outcome(untrack(made).and_then(|file| share::files(&[file])))
    });
    let save = move |_| match made() {
        Some(file) if must_share(&file) => _ = sharing.dispatch_local(()),
        _ if making.pending().get() => {}
        _ => {
            sharing.clear();
            under_way.set_value(Some(making.dispatch_local(())));
        }
    };
    let message = Signal::derive(move || {
        Some(match (making.value().get(), sharing.value().get()) {
            _ if making.pending().get() => Message::Status(words.making_pdf.to_owned()),
            (Some(Err(reason)), _) => Message::Error(reason.to_owned()),
            (Some(Ok(_)), Some(Shared::Refused | Shared::Unavailable)) => {
                Message::Error(words.pdf_not_shared.to_owned())
            }
            (Some(Ok(file)), _) if must_share(&file) => Message::Status(words.pdf_ready.to_owned()),
            (Some(Ok(_)), _) => Message::Status(words.pdf_saved.to_owned()),
            (None, _) => return None,
        })
    });
    let can_share = move || made().is_some_and(|file| share::takes_files(&[file]));
    view! {
        <Feedback message />
        <Show when=can_share>
            <Button label=words.share_pdf glyph=Glyph::SHARE on:click=move |_| _ = sharing.dispatch_local(()) />
        </Show>
        <div class="row sharing">
            <Show when=move || making.pending().get() fallback=move || children()>
                <Button label=t.common.cancel on:click=move |_| cancel() />
            </Show>
            <Button
                label=words.save_pdf
                glyph=Glyph::DOWNLOAD
                class="button primary"
                attr:data-testid="save-pdf"
                attr:disabled=move || chosen.read().is_empty()
                on:click=save
            />
        </div>
    }
}

fn must_share(file: &File) -> bool {
    share::must_share_files() && share::takes_files(std::slice::from_ref(file))
}
