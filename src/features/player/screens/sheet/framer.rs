//! Chooses the square of a picture that goes on the card.

use leptos::ev::PointerEvent;
use leptos::html::Canvas;
use leptos::prelude::*;
use web_sys::HtmlImageElement;

use crate::browser::images;
use crate::browser::images::Frame;
use crate::features::player::text::sheet_screen::use_text;
use crate::widgets::{Slider, use_canvas};

#[component]
pub fn Framer(
    picture: RwSignal<Option<HtmlImageElement>, LocalStorage>,
    frame: RwSignal<Frame>,
    /// Called when a drag or a slider's move ends.
    #[prop(into)]
    on_change: Callback<()>,
    children: Children,
) -> impl IntoView {
    let t = use_text();
    let viewfinder = NodeRef::<Canvas>::new();
    let pixels_lost = use_canvas(viewfinder);
    Effect::new(move || {
        pixels_lost.track();
        if let (Some(image), Some(canvas)) = (picture.get(), viewfinder.get()) {
            images::draw(&image, frame.get(), &canvas);
        }
    });

    // Touch events have no `movementX` before iOS 17, so the last position is kept.
    let last = StoredValue::new([0; 2]);
    let position = |event: &PointerEvent| [event.client_x(), event.client_y()];
    let drag = move |event: PointerEvent| {
        let [x, y] = position(&event);
        let [last_x, last_y] = last.get_value();
        last.set_value([x, y]);
        if event.buttons() == 1 {
            let dragged = |per_cent: u16, by: i32| {
                u16::try_from(i32::from(per_cent) - by).unwrap_or(0).min(100)
            };
            frame.update(|frame| {
                frame.across = dragged(frame.across, x - last_x);
                frame.down = dragged(frame.down, y - last_y);
            });
        }
    };
    let slider = move |label: &'static str, part: fn(&mut Frame) -> &mut u16| {
        let value = Signal::derive(move || *part(&mut frame.get()));
        let on_input = Callback::new(move |value| *part(&mut frame.write()) = value);
        view! { <label>{label} <Slider label value on_input on_change=Some(on_change) /></label> }
    };
    view! {
        <div class="panel framer">
            <canvas
                node_ref=viewfinder
                class="viewfinder"
                role="img"
                aria-label=t.framing
                on:pointerdown=move |event| last.set_value(position(&event))
                on:pointermove=drag
                on:pointerup=move |_| on_change.run(())
            />
            {slider(t.zoom, |frame| &mut frame.zoom)}
            {slider(t.player.across, |frame| &mut frame.across)}
            {slider(t.down, |frame| &mut frame.down)}
            <div class="row">{children()}</div>
        </div>
    }
}
