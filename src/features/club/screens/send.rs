//! Sending a friendly back to the friend, so that it counts on their phone too.

use leptos::prelude::*;

use crate::browser::history;
use crate::context::use_saves;
use crate::features::club::commands::mark_sent;
use crate::features::club::link::Replay;
use crate::features::club::records::ClubQueries;
use crate::features::club::text::use_text;
use crate::route::Route;
use crate::widgets::CopyButton;

/// The button that sends an unsent match back. It stays on screen after sending, to show the
/// result, but is then no longer the main button.
#[component]
pub fn SendButton(replay: Replay) -> impl IntoView {
    let saves = use_saves();
    let id = replay.id();
    let t = use_text();
    let is_unsent = move || saves.saved_match(id).is_some_and(|saved| saved.is_unsent);
    untrack(is_unsent).then(|| {
        view! {
            <div class="send" class:is-due=is_unsent>
                <CopyButton
                    label=t.send_back
                    text=t.match_message_of(&replay.game)
                    link=history::address_of(&Route::Replay(replay.link_code()).href())
                    class="button primary"
                    on_sent=Callback::new(move |()| saves.change(|store| mark_sent(store, id)))
                />
            </div>
        }
    })
}
