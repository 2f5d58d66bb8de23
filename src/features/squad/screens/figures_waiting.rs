//! A reminder of a match's figures that were entered and not saved.

use leptos::prelude::*;

use crate::context::use_saves;
use crate::features::player::records::SavedPlayer;
use crate::features::squad::records::PENDING;
use crate::features::squad::text::use_text;
use crate::route::Route;
use crate::storage::Records;
use crate::widgets::Link;

#[component]
pub fn FiguresWaiting() -> impl IntoView {
    let saves = use_saves();
    let t = use_text();
    let is_waiting =
        move || saves.setting(PENDING).players().any(|id| saves.has::<SavedPlayer>(id));
    view! {
        <Show when=is_waiting>
            <div class="notice">
                <p>{t.roster.figures_waiting}</p>
                <Link to=Route::SquadSeason label=t.player.resume_changes />
            </div>
        </Show>
    }
}
