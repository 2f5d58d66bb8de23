//! Picks a photo for the card, and frames it. It is saved at once, and again at each new framing.

use std::cell::RefCell;
use std::rc::Rc;

use leptos::ev::PointerEvent;
use web_sys::{HtmlCanvasElement, HtmlImageElement};

use crate::browser::images::{self, Frame, ImageError};
use crate::browser::{clock, events, page, photos, task};
use crate::save::Id;
use crate::ui::prelude::*;
use crate::ui::widgets::{Action, Button, Feedback, FileButton, Glyph};

/// Faces are more often high in a picture than low.
const FIRST_FRAME: Frame = Frame { zoom: 0, across: 50, down: 35 };

#[component]
pub fn PhotoPicker(id: Id) -> View {
    let app = use_app();
    let t = app.text();
    let (feedback, changed) = (Feedback::new(), Trigger::new());
    let picture = Rc::new(RefCell::new(None));
    let shown = Rc::clone(&picture);
    let show = move |image: Option<HtmlImageElement>| {
        picture.replace(image);
        changed.notify();
    };
    let hide = Action::from({
        let show = show.clone();
        move || show(None)
    });
    let pick = move |file| {
        let show = show.clone();
        task::spawn(async move {
            let opened = images::open(&file).await;
            feedback.give(opened.as_ref().map(|_| String::new()).map_err(|error| match error {
                ImageError::NotAnImage => t.not_an_image.to_owned(),
                ImageError::TooLarge => {
                    t.fill(t.image_too_large, &[&images::MAX_FILE_MB, &images::MAX_MEGAPIXELS])
                }
            }));
            show(opened.ok());
        });
    };
    let on_done = hide.clone();
    let framer = move || {
        changed.track();
        shown
            .borrow()
            .clone()
            .map(|image| view! { <Framer id image feedback on_done=on_done.clone() /> })
    };
    let remove_button = move || {
        let hide = hide.clone();
        let remove = move || {
            hide.run();
            wear(app, id, None);
        };
        view! { <Button label=t.remove_photo glyph=Glyph::DELETE on_press=remove /> }
    };
    view! {
        <FileButton
            name="photo"
            label=t.add_photo
            glyph=Glyph::PHOTO
            accept="image/*"
            on_pick=Box::new(pick)
        />
        {feedback}
        {framer}
        {when(move || app.store().player(id).is_some_and(|saved| saved.look.photo.is_some()), remove_button)}
        <small>{t.fill(t.photo_note, &[&images::MAX_FILE_MB])}</small>
    }
}

fn wear(app: App, id: Id, photo: Option<Id>) {
    app.save().restyle(id, clock::now(), &|look| look.photo = photo);
    app.sweep_photos();
}

#[component]
fn Framer(id: Id, image: HtmlImageElement, feedback: Feedback, on_done: Action) -> View {
    let app = use_app();
    let t = app.text();
    let frame = RwSignal::new(FIRST_FRAME);
    let viewfinder = view! { <canvas class="viewfinder" role="img" aria-label=t.framing /> };
    let canvas: HtmlCanvasElement = viewfinder.first_element();
    events::on(&canvas, "pointermove", move |event: PointerEvent| {
        if event.buttons() == 1 {
            let dragged = |per_cent: u16, by: i32| {
                u16::try_from(i32::from(per_cent) - by).unwrap_or(0).min(100)
            };
            let Frame { zoom, across, down } = frame.get();
            frame.set(Frame {
                zoom,
                across: dragged(across, event.movement_x()),
                down: dragged(down, event.movement_y()),
            });
        }
    });
    let (drawn, kept) = (canvas.clone(), canvas.clone());
    watch(move || images::draw(&image, frame.get(), &drawn));

    let keep = Action::from(move || {
        let Some(photo) = images::jpeg(&kept) else {
            return feedback.give(Err(t.not_an_image.to_owned()));
        };
        let photo_id = app.new_id();
        task::spawn(async move {
            if !photos::put(&[(photo_id, photo)]).await {
                app.storage_failed.set(true);
            }
            wear(app, id, Some(photo_id));
        });
    });
    keep.run();
    events::after(0, || _ = page::focus(".framer input"));
    // After the repaint that the same gesture asked for.
    let keep_soon = move |_: web_sys::Event| {
        let keep = keep.clone();
        events::after(0, move || keep.run());
    };
    events::on(&canvas, "pointerup", keep_soon.clone());

    let slider = |label: &'static str, part: fn(&mut Frame) -> &mut u16| {
        let slide = move |event| {
            *part(&mut frame.write()) = event_target_value(&event).parse().unwrap_or(0);
        };
        view! {
            <label>
                {label} <input type="range" prop:value=move || *part(&mut frame.get()) on:input=slide />
            </label>
        }
    };
    view! {
        <div class="panel framer" on:change=keep_soon>
            {viewfinder}
            {slider(t.zoom, |frame| &mut frame.zoom)}
            {slider(t.across, |frame| &mut frame.across)}
            {slider(t.down, |frame| &mut frame.down)}
            <Button label=t.done glyph=Glyph::CHECK on_press=on_done />
        </div>
    }
}
