//! Makes a face for a card. The face is saved when the picker closes, not at each tap: each save
//! adds a version of the player.

use leptos::ev;
use leptos::prelude::*;
use strum::IntoEnumIterator;

use crate::browser::events::listen;
use crate::browser::{clock, page};
use crate::context::use_saves;
use crate::features::player::commands::restyle;
use crate::features::player::face::Portrait;
use crate::features::player::records::Look;
use crate::features::player::text::sheet_screen::use_text;
use crate::rules::face::{Face, FacePart};
use crate::storage::Id;
use crate::widgets::{Button, Glyph, aria_flag};

#[component]
pub fn FaceButton(id: Id, look: Signal<Look>) -> impl IntoView {
    let is_open = RwSignal::new(false);
    let on_close = Callback::new(move |()| {
        is_open.set(false);
        page::focus_in_place(".choose-face");
    });
    view! {
        <Show when=move || look.read().photo.is_none()>
            <Button
                label=use_text().choose_face
                glyph=Glyph::FACE
                class="button choose-face"
                attr:aria-expanded=move || aria_flag(is_open.get())
                on:click=move |_| is_open.set(!is_open.get())
            />
            <Show when=move || is_open.get()>
                <FacePicker id look=look.get_untracked() on_close />
            </Show>
        </Show>
    }
}

#[component]
fn FacePicker(id: Id, look: Look, on_close: Callback<()>) -> impl IntoView {
    let saves = use_saves();
    let t = use_text();
    let random_face = move || Face::drawn(saves.new_id().bits(), None);
    let face = RwSignal::new(look.extras.face.unwrap_or_else(random_face));
    // The face that the user has made and not saved. The first suggestion does not count as made.
    let unsaved = ArcStoredValue::new(None::<Face>);
    let save = move |face: Option<Face>| {
        saves.change(|store| restyle(store, id, clock::now(), |look| look.extras.face = face));
    };
    let save_if_made = {
        let unsaved = unsaved.clone();
        move || {
            if let Some(face) = unsaved.write_value().take() {
                save(Some(face));
            }
        }
    };
    on_cleanup(save_if_made.clone());
    listen(window(), ev::pagehide, move |_| save_if_made());

    let unsaved = StoredValue::new(unsaved);
    let show = move |made: Face| {
        face.set(made);
        unsaved.read_value().set_value(Some(made));
    };
    let finish = move |face: Option<Face>| {
        unsaved.read_value().set_value(None);
        save(face);
        on_close.run(());
    };
    let part_button = move |part: FacePart| {
        let choice = move || face.get().choice(part);
        view! {
            <button type="button" class="button" on:click=move |_| show(face.get().with(part, choice() + 1))>
                {(t.face_parts)(part)} " "
                <small prop:textContent=move || format!("{}/{}", choice() + 1, part.choices())></small>
            </button>
        }
    };
    let kit = [look.shirt, look.trim];
    request_animation_frame(|| page::reveal(".face-picker"));
    view! {
        <div class="panel face-picker" role="group" aria-label=t.choose_face>
            <div>
                {move || view! { <Portrait face=face.get() kit /> }}
                <Button label=t.shuffle glyph=Glyph::SHUFFLE on:click=move |_| show(random_face()) />
            </div>
            <div class="parts">{FacePart::iter().map(part_button).collect_view()}</div>
            <div class="row">
                <Button label=t.no_face on:click=move |_| finish(None) />
                <Button label=t.common.done glyph=Glyph::CHECK on:click=move |_| finish(Some(face.get())) />
            </div>
        </div>
    }
}
