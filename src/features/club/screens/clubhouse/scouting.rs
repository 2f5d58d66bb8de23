//! What is known of an opponent before the match.

use leptos::prelude::*;

use crate::context::use_saves;
use crate::features::club::records::ClubQueries;
use crate::features::club::screens::crest::Crest;
use crate::features::club::text::use_text;
use crate::features::player::records::PlayerQueries;
use crate::rules::club::{Rival, Team};
use crate::rules::shot::Keeper;

#[component]
pub fn Scouting(
    #[prop(into)] occasion: String,
    team: Team,
    keeper: Keeper,
    #[prop(optional)] rival: Option<&'static Rival>,
    #[prop(optional_no_strip)] grudge: Option<String>,
) -> impl IntoView {
    let saves = use_saves();
    let t = use_text();
    let report = t.scouting(&team, keeper, rival);
    let theirs = team.level();
    let levels = Memo::new(move |_| {
        let ours = saves.club().map(|club| club.team(&saves.players()).level());
        ours.map(|ours| (t.levels)(theirs, ours)).unwrap_or_default()
    });
    view! {
        <section class="panel scouting">
            <Crest badge=team.badge.clone() />
            <small>{occasion}</small>
            <h2><bdi>{team.badge.name.to_string()}</bdi></h2>
            <p>{grudge.map(|grudge| view! { <b class="flag">{grudge} " "</b> })} {report} " " <small prop:textContent=move || levels.get()></small></p>
        </section>
    }
}
