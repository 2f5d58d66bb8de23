//! The card as a PNG: saved, or shared where the phone can.

use std::cell::RefCell;
use std::rc::Rc;

use js_sys::Array;

use super::Card;
use crate::browser::share::{self, Shared};
use crate::browser::{canvas, files, task};
use crate::ui::prelude::*;
use crate::ui::widgets::{Button, Feedback, Glyph};

#[component]
pub fn SaveImage(card: Card, #[prop(into)] name: String) -> View {
    let t = use_text();
    let feedback = Feedback::new();
    let is_safe = |c: char| !c.is_ascii() || c.is_ascii_alphanumeric();
    let file_name = format!("sur-cent-{}.png", name.replace(|c| !is_safe(c), "-"));
    let failed = move || feedback.give(Err(t.export_failed.to_owned()));
    let Card { canvas, painted } = card;
    let encode = Rc::new(move || {
        let (canvas, file_name) = (canvas.clone(), file_name.clone());
        async move { canvas::png(&canvas, &file_name).await }
    });

    let can_share = files::file(&Array::new(), "card.png", "image/png")
        .is_ok_and(|file| share::takes_file(&file));
    // Sharing needs a fresh tap, so the image is made ready before it.
    let ready = Rc::new(RefCell::new(None));
    if can_share {
        let (encode, ready) = (Rc::clone(&encode), Rc::clone(&ready));
        watch(move || {
            painted.track();
            let (encoding, ready) = (encode(), Rc::clone(&ready));
            task::spawn(async move { _ = ready.replace(encoding.await.ok()) });
        });
    }
    let share = move || {
        let sharing = ready.borrow().as_ref().and_then(share::file);
        task::spawn(async move {
            if matches!(share::outcome(sharing).await, Shared::Refused | Shared::Unavailable) {
                feedback.give(Err(t.share_failed.to_owned()));
            }
        });
    };
    let save = move || {
        let encoding = encode();
        task::spawn(async move {
            if encoding.await.and_then(|file| files::download(&file)).is_err() {
                failed();
            }
        });
    };
    view! {
        <Button label=t.save_image glyph=Glyph::DOWNLOAD test_id="save-image" on_press=save />
        {can_share.then(|| view! {
            <Button label=t.share_image glyph=Glyph::SHARE on_press=share />
        })}
        {feedback}
    }
}
