//! The squad's best card, beside the title.

use leptos::prelude::*;

use crate::route::Route;
use crate::ui::state::use_saves;
use crate::ui::widgets::Keyed;
use crate::ui::widgets::card::{Card, Subject};

#[component]
pub fn BestCard() -> impl IntoView {
    let saves = use_saves();
    let best = move || {
        let players = saves.players();
        players.values().max_by_key(|saved| (saved.player.rating().overall, saved.id)).cloned()
    };
    view! {
        <Keyed value=best let:best>
            {best.map(|saved| view! {
                <a class="best-card" href=Route::Sheet(saved.id).href()>
                    <Card subject=Some(Subject { player: saved.player, look: saved.look }) />
                </a>
            })}
        </Keyed>
    }
}
