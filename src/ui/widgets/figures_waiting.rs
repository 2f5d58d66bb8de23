//! A reminder of a match's figures that were entered and not saved.

use leptos::prelude::*;

use super::Link;
use crate::route::Route;
use crate::ui::state::{screen_memo, use_saves, use_text};

#[component]
pub fn FiguresWaiting() -> impl IntoView {
    let (saves, t) = (use_saves(), use_text());
    let is_waiting = screen_memo(move || {
        saves.settings().pending.players().any(|id| saves.players().contains_key(&id))
    });
    view! {
        <Show when=move || is_waiting.get()>
            <div class="notice">
                <p>{t.roster.figures_waiting}</p>
                <Link to=Route::SquadSeason label=t.resume_changes />
            </div>
        </Show>
    }
}
