//! A host's ranking, which a whole class may be looking at.

use leptos::prelude::*;

use super::export::ExportRanking;
use crate::context::use_saves;
use crate::features::class::records::{HIDE_NAMES, Namesakes, class_places};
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
    let row = move |(Place { rank, player, sender_id, .. }, skill): (Place, Option<usize>),
                    namesakes: &Namesakes| {
        let name = if is_hidden.get() {
            words.someone.to_owned()
        } else {
            words.pupil(player.name.as_str(), namesakes.number_of(&player.name, sender_id))
        };
        view! {
            <li data-testid="ranking-row">
                <b prop:textContent=rank.to_string()></b> " "
                <bdi prop:textContent=name></bdi> " "
                <span prop:textContent=t.attempts_of(player.score)></span> " "
                <small prop:textContent=skill.map(|skill| format!("{skill}/100")).unwrap_or_default()></small>
            </li>
        }
    };
    let rows = move || {
        let places = places.get();
        let namesakes = Namesakes::among(places.iter().map(|(place, _)| &place.player.name));
        places.into_iter().map(|place| row(place, &namesakes)).collect_view()
    };
    // The panel shows even before the first reply, so that the names can be hidden in time.
    let note = move || {
        if places.read().is_empty() { words.replies_join } else { words.skill_breaks_ties }
    };
    view! {
        <section class="panel ranking">
            <h2>{t.together.ranking}</h2>
            <ol>{rows}</ol>
            <small prop:textContent=note></small>
            <Checkbox
                name="hide_names"
                checked=is_hidden
                on_change=Callback::new(move |is_hidden| saves.set(HIDE_NAMES, is_hidden))
            >
                {words.hide_names}
            </Checkbox>
            <Show when=move || !places.read().is_empty()>
                <ExportRanking id />
            </Show>
        </section>
    }
}
