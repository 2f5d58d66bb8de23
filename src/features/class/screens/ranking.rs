//! A host's ranking, which a whole class may be looking at.

use leptos::prelude::*;

use crate::context::use_saves;
use crate::features::class::records::{HIDE_NAMES, class_places};
use crate::features::class::text::use_class_text;
use crate::features::guess::records::Place;
use crate::features::guess::text::use_text;
use crate::storage::{Id, Records};
use crate::widgets::Checkbox;

#[component]
pub fn ClassRanking(id: Id) -> impl IntoView {
    let saves = use_saves();
    let t = use_text();
    let words = use_class_text();
    let places = Memo::new(move |_| class_places(&saves, id));
    let is_hidden = Signal::derive(move || saves.setting(HIDE_NAMES));
    let row = move |(Place { rank, player, .. }, skill): (Place, Option<usize>)| {
        let name = if is_hidden.get() { words.someone.to_owned() } else { player.name.to_string() };
        view! {
            <li data-testid="ranking-row">
                <b prop:textContent=rank.to_string()></b> " "
                <bdi prop:textContent=name></bdi> " "
                <span prop:textContent=t.attempts_of(player.score)></span> " "
                <small prop:textContent=skill.map(|skill| format!("{skill}/100")).unwrap_or_default()></small>
            </li>
        }
    };
    // The panel shows even before the first reply, so that the names can be hidden in time.
    let note = move || {
        if places.read().is_empty() { words.no_replies } else { words.skill_breaks_ties }
    };
    view! {
        <section class="panel ranking">
            <h2>{t.together.ranking}</h2>
            <ol>{move || places.get().into_iter().map(row).collect_view()}</ol>
            <small prop:textContent=note></small>
            <Checkbox
                name="hide_names"
                checked=is_hidden
                on_change=Callback::new(move |is_hidden| saves.set(HIDE_NAMES, is_hidden))
            >
                {words.hide_names}
            </Checkbox>
        </section>
    }
}
