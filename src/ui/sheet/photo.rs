//! Picks a photo for the card, and frames it. It is saved at once, and again at each new framing.

use leptos::ev::PointerEvent;
use leptos::html::Canvas;
use leptos::prelude::*;
use leptos::task::spawn_local;
use web_sys::HtmlImageElement;

use crate::browser::images::{self, Frame, ImageError};
use crate::browser::{clock, page, photos};
use crate::save::{Id, Look};
use crate::ui::state::{use_saves, use_text};
use crate::ui::widgets::{Button, Feedback, FileButton, Glyph, Message};

/// Faces are more often high in a picture than low.
const FIRST_FRAME: Frame = Frame { zoom: 0, across: 50, down: 35 };

#[component]
pub fn PhotoPicker(id: Id, look: Signal<Look>) -> impl IntoView {
    let (saves, t) = (use_saves(), use_text());
    let message = RwSignal::new(None);
    let picture = RwSignal::new_local(None::<HtmlImageElement>);
    let frame = RwSignal::new(FIRST_FRAME);

    let set_photo = move |photo| {
        saves.change(|store| store.restyle(id, clock::now(), |look| look.photo = photo));
        saves.sweep_photos();
    };
    let save = move || {
        let framed =
            picture.get_untracked().and_then(|image| images::jpeg(&image, frame.get_untracked()));
        let Some(photo) = framed else {
            return message.set(Some(Message::Error(t.not_an_image.to_owned())));
        };
        let photo_id = saves.new_id();
        spawn_local(async move {
            if photos::put(&[(photo_id, photo)]).await.is_err() {
                saves.report_failure();
            }
            set_photo(Some(photo_id));
        });
    };
    let pick = move |file| {
        spawn_local(async move {
            let opened = images::open(&file).await;
            if picture.is_disposed() {
                return;
            }
            message.set(opened.as_ref().err().map(|error| {
                Message::Error(match error {
                    ImageError::NotAnImage => t.not_an_image.to_owned(),
                    ImageError::TooLarge => {
                        (t.image_too_large)(images::MAX_FILE_MB, images::MAX_MEGAPIXELS)
                    }
                })
            }));
            if let Ok(image) = opened {
                picture.set(Some(image));
                frame.set(FIRST_FRAME);
                save();
                request_animation_frame(|| _ = page::focus(".framer input"));
            }
        });
    };
    let remove = move |_| {
        picture.set(None);
        set_photo(None);
    };
    view! {
        <FileButton
            name="photo"
            label=t.add_photo
            glyph=Glyph::PHOTO
            accept="image/*"
            on_pick=Callback::new(pick)
        />
        <Feedback message />
        <Show when=move || picture.read().is_some()>
            <Framer picture frame on_change=save>
                <Button label=t.done glyph=Glyph::CHECK on:click=move |_| picture.set(None) />
            </Framer>
        </Show>
        <Show when=move || look.read().photo.is_some()>
            <Button label=t.remove_photo glyph=Glyph::DELETE on:click=remove />
        </Show>
        <small>{(t.photo_note)(images::MAX_FILE_MB)}</small>
    }
}

#[component]
fn Framer(
    picture: RwSignal<Option<HtmlImageElement>, LocalStorage>,
    frame: RwSignal<Frame>,
    /// Called when a drag or a slider's move ends.
    #[prop(into)]
    on_change: Callback<()>,
    children: Children,
) -> impl IntoView {
    let t = use_text();
    let viewfinder = NodeRef::<Canvas>::new();
    Effect::new(move || {
        if let (Some(image), Some(canvas)) = (picture.get(), viewfinder.get()) {
            images::draw(&image, frame.get(), &canvas);
        }
    });
    let drag = move |event: PointerEvent| {
        if event.buttons() == 1 {
            let dragged = |per_cent: u16, by: i32| {
                u16::try_from(i32::from(per_cent) - by).unwrap_or(0).min(100)
            };
            frame.update(|frame| {
                frame.across = dragged(frame.across, event.movement_x());
                frame.down = dragged(frame.down, event.movement_y());
            });
        }
    };
    let slider = move |label: &'static str, part: fn(&mut Frame) -> &mut u16| {
        let value = move || part(&mut frame.get()).to_string();
        let slide = move |event| {
            *part(&mut frame.write()) = event_target_value(&event).parse().unwrap_or(0);
        };
        view! { <label>{label} <input type="range" prop:value=value on:input=slide /></label> }
    };
    view! {
        <div class="panel framer" on:change=move |_| on_change.run(())>
            <canvas
                node_ref=viewfinder
                class="viewfinder"
                role="img"
                aria-label=t.framing
                on:pointermove=drag
                on:pointerup=move |_| on_change.run(())
            />
            {slider(t.zoom, |frame| &mut frame.zoom)}
            {slider(t.across, |frame| &mut frame.across)}
            {slider(t.down, |frame| &mut frame.down)}
            {children()}
        </div>
    }
}
