//! The titles that a club has won.

use leptos::prelude::*;

use crate::features::club::text::use_text;
use crate::rules::club::{Division, Finish};
use crate::widgets::{Fold, Glyph, Icon};

/// A shelf names at most this many seasons, latest first.
const SEASONS_NAMED: usize = 6;

/// The trophy cabinet, with a shelf for each division. `finishes` starts at the first season.
#[component]
pub fn Trophies(finishes: Vec<Finish>) -> impl IntoView {
    let t = use_text();
    let shelf = |number| {
        let is_won = |finish: &Finish| finish.is_title() && finish.division.number() == number;
        let seasons: Vec<usize> = (1..)
            .zip(&finishes)
            .filter(|(_, finish)| is_won(finish))
            .map(|(season, _)| season)
            .collect();
        let cup = |season: &usize| {
            view! {
                <span>
                    <Icon glyph=Glyph::CUP />
                    <small>{(t.season)(*season)}</small>
                </span>
            }
        };
        (!seasons.is_empty()).then(|| {
            view! {
                <li data-division=number.to_string()>
                    <b>
                        {format!("{} · {}", (t.division)(number), (t.titles)(seasons.len()))}
                    </b>
                    {seasons.iter().rev().take(SEASONS_NAMED).map(cup).collect_view()}
                </li>
            }
        })
    };
    let shelves: Vec<_> =
        (Division::TOP.number()..=Division::LOWEST.number()).filter_map(shelf).collect();
    view! {
        <Fold title=t.trophies>
            {shelves.is_empty().then(|| view! { <p class="muted">{t.no_trophy}</p> })}
            <ul class="cabinet">{shelves}</ul>
        </Fold>
    }
}
