//! The card as a PNG: saved, or shared where the phone can.

use js_sys::Array;
use leptos::html::Canvas;
use leptos::prelude::*;
use leptos::task::spawn_local;
use web_sys::File;

use crate::browser::share::{self, Shared};
use crate::browser::{canvas, files, page, pixels};
use crate::ui::state::use_text;
use crate::ui::widgets::{Button, Feedback, Glyph, Message};

#[component]
pub fn SaveImage(
    canvas: NodeRef<Canvas>,
    /// Fires after each painting of the canvas.
    painted: Trigger,
    /// Asks for the canvas to be painted again.
    repaint: Trigger,
    name: String,
) -> impl IntoView {
    let t = use_text();
    let message = RwSignal::new(None);
    let fail = move |text: &str| _ = message.try_set(Some(Message::Error(text.to_owned())));
    let is_safe = |c: char| !c.is_ascii() || c.is_ascii_alphanumeric();
    let file_name =
        StoredValue::new(format!("sur-cent-{}.png", name.replace(|c| !is_safe(c), "-")));
    let encode = move || async move {
        let element = canvas.try_get_untracked().flatten().ok_or(t.export_failed)?;
        // The browser may have dropped the pixels without saying so.
        if pixels::is_blank(&element) {
            repaint.notify();
            page::next_paint().await;
        }
        if pixels::is_blank(&element) || !pixels::survive_encoding().await {
            return Err(t.pixels_scrambled);
        }
        let file_name = file_name.try_get_value().unwrap_or_default();
        canvas::encode(&element, &file_name, "image/png").await.map_err(|_| t.export_failed)
    };

    let sample = files::file(&Array::new(), "card.png", "image/png");
    let can_share = sample.is_ok_and(|file| share::takes_files(&[file]));
    // Sharing needs a fresh tap, so the image is made ready before it.
    let ready = StoredValue::new_local(Err::<File, _>(t.share_failed));
    let prepare = move || {
        if can_share && canvas.get_untracked().is_some_and(|element| !pixels::is_blank(&element)) {
            spawn_local(async move { _ = ready.try_set_value(encode().await) });
        } else {
            ready.set_value(Err(t.pixels_scrambled));
        }
    };
    Effect::watch(move || painted.track(), move |(), _, _| prepare(), false);

    let share = move || {
        message.set(None);
        let sharing = match ready.get_value() {
            Ok(file) => share::files(&[file]),
            Err(reason) => return fail(reason),
        };
        spawn_local(async move {
            if matches!(share::outcome(sharing).await, Shared::Refused | Shared::Unavailable) {
                fail(t.share_failed);
            }
        });
    };
    let download = move || {
        message.set(None);
        spawn_local(async move {
            let done =
                encode().await.and_then(|file| files::download(&file).map_err(|_| t.export_failed));
            done.unwrap_or_else(fail);
        });
    };
    let only_shares = can_share && share::must_share_files();
    view! {
        <Button
            label=t.save_image
            glyph=Glyph::DOWNLOAD
            attr:data-testid="save-image"
            on:click=move |_| if only_shares { share() } else { download() }
        />
        {(can_share && !only_shares).then(|| view! {
            <Button label=t.share_image glyph=Glyph::SHARE on:click=move |_| share() />
        })}
        <Feedback message />
    }
}
