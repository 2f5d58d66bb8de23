//! The card as a PNG: saved, or shared where the phone can.

use js_sys::Array;
use leptos::html::Canvas;
use leptos::prelude::*;
use leptos::task::spawn_local;
use web_sys::File;

use crate::browser::share::{self, Shared};
use crate::browser::{canvas, files};
use crate::ui::state::use_text;
use crate::ui::widgets::{Button, Feedback, Glyph, Message};

#[component]
pub fn SaveImage(
    canvas: NodeRef<Canvas>,
    /// Fires after each painting of the canvas.
    painted: Trigger,
    name: String,
) -> impl IntoView {
    let t = use_text();
    let message = RwSignal::new(None);
    let fail = move |text: &str| _ = message.try_set(Some(Message::Error(text.to_owned())));
    let is_safe = |c: char| !c.is_ascii() || c.is_ascii_alphanumeric();
    let file_name =
        StoredValue::new(format!("sur-cent-{}.png", name.replace(|c| !is_safe(c), "-")));
    let encode = move || async move {
        canvas::png(&canvas.try_get_untracked()??, &file_name.try_get_value()?).await.ok()
    };

    let can_share = files::file(&Array::new(), "card.png", "image/png")
        .is_ok_and(|file| share::takes_file(&file));
    // Sharing needs a fresh tap, so the image is made ready before it.
    let ready = StoredValue::new_local(None::<File>);
    if can_share {
        let prepare = move || spawn_local(async move { _ = ready.try_set_value(encode().await) });
        Effect::watch(move || painted.track(), move |(), _, _| prepare(), false);
    }
    let share = move |_| {
        let sharing = ready.read_value().as_ref().and_then(share::file);
        spawn_local(async move {
            if matches!(share::outcome(sharing).await, Shared::Refused | Shared::Unavailable) {
                fail(t.share_failed);
            }
        });
    };
    let save = move |_| {
        spawn_local(async move {
            if encode().await.is_none_or(|file| files::download(&file).is_err()) {
                fail(t.export_failed);
            }
        });
    };
    view! {
        <Button
            label=t.save_image
            glyph=Glyph::DOWNLOAD
            attr:data-testid="save-image"
            on:click=save
        />
        {can_share.then(|| view! { <Button label=t.share_image glyph=Glyph::SHARE on:click=share /> })}
        <Feedback message />
    }
}
