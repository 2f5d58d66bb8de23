//! Reveals a card, full screen, when it has earned a new frame.

use leptos::html;
use leptos::prelude::*;

use crate::browser::history;
use crate::context::use_saves;
use crate::features::club::text::use_text;
use crate::features::player::card::{Card, FULL_SCALE, Subject};
use crate::features::player::link::player_code;
use crate::features::player::records::PlayerQueries;
use crate::route::Route;
use crate::storage::Id;
use crate::widgets::{Button, CopyButton, Keyed};

/// Shows the `cards` one after another, and removes each from the list once it has been seen.
#[component]
pub fn NewFrames(cards: RwSignal<Vec<Id>>) -> impl IntoView {
    let saves = use_saves();
    let reveal = move |id: Option<Id>| {
        let subject = Subject::of(&saves.player(id?)?, &saves);
        let on_close = Callback::new(move |()| cards.write().retain(|card| Some(*card) != id));
        Some(view! { <Reveal subject on_close /> })
    };
    view! { <Keyed value=move || cards.read().first().copied() children=reveal /> }
}

#[component]
fn Reveal(subject: Subject, on_close: Callback<()>) -> impl IntoView {
    let t = use_text();
    let frame = subject.club_side()?.overall().frame();
    let name: &str = frame.into();
    let element = NodeRef::<html::Dialog>::new();
    element.on_load(|element| _ = element.show_modal());
    let link = history::address_of(&Route::SharedPlayer(player_code(&subject)).href());
    let text = subject.message(t.player);
    Some(view! {
        <dialog
            node_ref=element
            class="new-frame"
            data-frame=name
            aria-labelledby="new-frame"
            on:close=move |_| on_close.run(())
        >
            <h2 id="new-frame" tabindex="-1" autofocus>{(t.new_frame)((t.player.frames)(frame))}</h2>
            <Card subject=Some(subject) scale=FULL_SCALE />
            <div class="sharing">
                <Button label=t.carry_on on:click=move |_| _ = element.get().map(|dialog| dialog.close()) />
                <CopyButton label=t.share_card text link class="button primary" />
            </div>
        </dialog>
    })
}
