//! The card as a PNG: saved, or shared where the phone can.

use js_sys::Array;
use leptos::html::Canvas;
use leptos::prelude::*;

use crate::browser::share::Shared;
use crate::browser::{canvas, files, page, pixels, share};
use crate::features::player::text::sheet_screen::use_text;
use crate::widgets::{Button, Feedback, Glyph, Message};

#[derive(Clone, Copy, PartialEq)]
pub enum Handover {
    Download,
    Share,
}

#[component]
pub fn SaveImage(
    canvas: NodeRef<Canvas>,
    /// Fires after each painting of the canvas.
    painted: Trigger,
    /// Asks for the canvas to be painted again.
    repaint: Trigger,
    name: String,
    /// Whether this button downloads or shares. A sheet has a button for each.
    way: Handover,
) -> impl IntoView {
    let t = use_text();
    let is_saving = way == Handover::Download;

    let is_safe = |c: char| !c.is_ascii() || c.is_ascii_alphanumeric();
    let file_name =
        StoredValue::new(format!("sur-cent-{}.png", name.replace(|c| !is_safe(c), "-")));
    let encode = move || async move {
        let element = canvas.try_get_untracked().flatten().ok_or(t.common.export_failed)?;
        // The browser may have dropped the pixels without saying so.
        if pixels::is_blank(&element) {
            repaint.notify();
            page::next_paint().await;
        }
        if pixels::is_blank(&element) || !pixels::survive_encoding().await {
            return Err(t.player.pixels_scrambled);
        }
        let file_name = file_name.try_get_value().unwrap_or_default();
        canvas::encode(&element, &file_name, "image/png").await.map_err(|_| t.common.export_failed)
    };

    let sample = files::file(&Array::new(), "card.png", "image/png");
    let can_share = sample.is_ok_and(|file| share::takes_files(&[file]));
    // Sharing must follow a tap immediately, so the image is encoded in advance.
    let ready = Action::new_local(move |(): &()| async move {
        let is_painted =
            canvas.try_get_untracked().flatten().is_some_and(|it| !pixels::is_blank(&it));
        if is_painted { encode().await } else { Err(t.player.pixels_scrambled) }
    });
    let way = match way {
        Handover::Download if can_share && share::must_share_files() => Handover::Share,
        Handover::Share if !can_share || share::must_share_files() => return None,
        way => way,
    };
    if way == Handover::Share {
        Effect::watch(move || painted.track(), move |(), _, _| _ = ready.dispatch_local(()), false);
    }

    let hand_over = Action::new_local(move |way: &Handover| {
        let image = || ready.value().get_untracked().unwrap_or(Err(t.share_failed));
        let sharing = (*way == Handover::Share).then(|| image().map(|file| share::files(&[file])));
        async move {
            match sharing {
                None => files::download(&encode().await?).map_err(|_| t.common.export_failed),
                Some(sharing) => match share::outcome(sharing?).await {
                    Shared::Done | Shared::Cancelled => Ok(()),
                    Shared::Refused | Shared::Unavailable => Err(t.share_failed),
                },
            }
        }
    });
    let message = Signal::derive(move || {
        if hand_over.pending().get() {
            return None;
        }
        let outcome = hand_over.value().get()?;
        Some(Message::Error(outcome.err()?.to_owned()))
    });
    let (label, glyph) =
        if is_saving { (t.save_image, Glyph::DOWNLOAD) } else { (t.share_image, Glyph::SHARE) };
    Some(view! {
        <Button label glyph attr:data-testid=is_saving.then_some("save-image") on:click=move |_| _ = hand_over.dispatch_local(way) />
        <Feedback message />
    })
}
