//! The player card. One drawing serves the screen and the saved image, so they always match.

mod backdrop;
mod frames;
mod honours;
mod paint;
mod picture;
mod portrait;
mod shirt;
mod words;

use leptos::html::Canvas;
use leptos::prelude::*;

use web_sys::HtmlImageElement;

pub use self::picture::{PIXELS, Picture, picture};
pub use self::words::describe;
pub use super::records::Subject;
use super::text::use_text;
use crate::browser::canvas::Pen;
use crate::browser::{canvas, images, page, photos};
use crate::storage::Id;
use crate::widgets::{use_canvas, use_near_viewport};

/// Pixels per unit of the card, which is 360 units wide.
pub const PREVIEW_SCALE: u16 = 1;
pub const FULL_SCALE: u16 = 3;
const PHOTO_PIXELS: u16 = 144;

#[component]
pub fn Card(
    #[prop(into)] subject: Signal<Option<Subject>>,
    #[prop(default = PREVIEW_SCALE)] scale: u16,
    /// While this is false the card holds no pixels.
    #[prop(into, default = true.into())]
    is_wanted: Signal<bool>,
    #[prop(optional)] node_ref: NodeRef<Canvas>,
    /// Repaints the card when triggered.
    #[prop(optional)]
    repaint: Trigger,
    #[prop(optional, into)] on_paint: Option<Callback<()>>,
) -> impl IntoView {
    let t = use_text();
    let shown = Memo::new(move |_| if is_wanted.get() { subject.get() } else { None });
    let wanted = Memo::new(move |_| shown.read().as_ref()?.look.photo);
    // A photo that is missing or damaged never loads, and the card shows its shirt.
    let photo = LocalResource::new(move || {
        let id = wanted.get();
        async move { load_photo(id?).await }
    });

    let pixels_lost = use_canvas(node_ref);

    let paint = move || {
        let canvas = node_ref.get_untracked()?;
        let Some(subject) = shown.get_untracked() else {
            canvas::resize(&canvas, canvas::EMPTY);
            return None;
        };
        let pen = Pen::new(&canvas, paint::SIZE, scale)?;
        paint::paint(&pen, &subject, photo.get_untracked().flatten().as_ref(), t);
        on_paint.map(|on_paint| on_paint.run(()))
    };
    // Paint after the next frame, so that input stays responsive and changes are batched.
    let is_stale = StoredValue::new(false);
    Effect::new(move || {
        shown.with(|_| (photo.track(), repaint.track(), pixels_lost.track()));
        is_stale.set_value(true);
        page::after_paint(move || {
            if is_stale.try_update_value(std::mem::take) == Some(true) {
                paint();
            }
        });
    });

    let label = move || subject.read().as_ref().map(|subject| describe(subject, t));
    view! {
        <canvas node_ref=node_ref class="card" role="img" aria-label=label width="5" height="7" />
    }
}

/// A card in a long list. It holds pixels only while it is near the viewport.
#[component]
pub fn LazyCard(subject: Subject) -> impl IntoView {
    let node_ref = NodeRef::<Canvas>::new();
    let is_near = use_near_viewport(node_ref);
    view! { <Card subject=Some(subject) is_wanted=is_near node_ref /> }
}

/// A card's photo alone, for where the whole card would be too small to read.
#[component]
pub fn Photo(id: Id) -> impl IntoView {
    let canvas = NodeRef::<Canvas>::new();
    let photo = LocalResource::new(move || load_photo(id));
    let pixels_lost = use_canvas(canvas);
    Effect::new(move |_| {
        pixels_lost.track();
        let photo = photo.get()??;
        Pen::new(&canvas.get()?, [1, 1], PHOTO_PIXELS)?.image(&photo, [0.0, 0.0, 1.0, 1.0]);
        Some(())
    });
    view! { <canvas node_ref=canvas class="portrait" aria-hidden="true" /> }
}

async fn load_photo(id: Id) -> Option<HtmlImageElement> {
    images::load(&photos::get(id).await.ok()??).await.ok()
}
