//! Who challenges, and how everyone did on one puzzle.

use leptos::prelude::*;

use crate::save::{Contender, Id, Place};
use crate::ui::state::{use_saves, use_text};
use crate::ui::widgets::Keyed;

#[component]
pub fn Challenger(rival: Contender) -> impl IntoView {
    let t = use_text();
    view! {
        <p class="challenger">
            <b><bdi>{rival.name.to_string()}</bdi> " " {t.people.challenges_you}</b>
            " " {(t.people.to_beat)(rival.score)}
        </p>
    }
}

#[component]
pub fn RankingPanel(id: Id) -> impl IntoView {
    let (saves, t) = (use_saves(), use_text());
    let row = move |Place { rank, player, owner }| {
        view! {
            <li data-own=owner == Some(saves.owner())>
                <b>{rank.to_string()}</b> " " <bdi>{player.name.to_string()}</bdi> " "
                <span>{t.attempts_of(player.score)}</span>
            </li>
        }
    };
    let panel = move |places: Vec<Place>| {
        let is_group = saves.rankings().get(&id).is_some_and(|ranking| ranking.is_hosted);
        // Only a host needs a ranking of one.
        (places.len() > usize::from(!is_group)).then(|| {
            view! {
                <section class="panel ranking">
                    <h2>{t.ranking_headline(&places, is_group)}</h2>
                    <ol>{places.into_iter().map(row).collect_view()}</ol>
                </section>
            }
        })
    };
    view! { <Keyed value=move || saves.places(id) children=panel /> }
}
