//! What is known of an opponent before the match.

use leptos::prelude::*;

use crate::context::use_saves;
use crate::features::club::records::ClubQueries;
use crate::features::club::screens::crest::Crest;
use crate::features::club::text::use_text;
use crate::features::player::face::Portrait;
use crate::features::player::records::PlayerQueries;
use crate::rules::club::{Rival, Team};
use crate::rules::shot::Keeper;
use crate::widgets::text::isolated;

#[component]
pub fn Scouting(
    #[prop(into)] occasion: String,
    team: Team,
    keeper: Keeper,
    /// `None` for a friend's team, whose plan is certain.
    #[prop(optional)]
    rival: Option<&'static Rival>,
    #[prop(optional_no_strip)] grudge: Option<String>,
) -> impl IntoView {
    let saves = use_saves();
    let t = use_text();
    let ours = Memo::new(move |_| Some(saves.club()?.team(&saves.players())));
    let kit = [team.badge.shirt, team.badge.trim];
    let goalkeeper = &team.players[0];
    let rule = t.shot.rule_of(&isolated(&goalkeeper.name), keeper);
    let faces = [team.star().face, goalkeeper.face];
    let clue = t.scouting(&team, rival);
    view! {
        <section class="panel scouting">
            <header>
                {move || ours.get().map(|team| view! { <Contender team /> })}
                <h2>{occasion}</h2>
                <Contender team />
            </header>
            <p>
                <Portrait face=faces[0] kit />
                <span>{grudge.map(|grudge| view! { <b class="flag">{grudge} " "</b> })} {clue}</span>
            </p>
            <p><Portrait face=faces[1] kit /> <span><b>{t.in_their_goal}</b> " " {rule}</span></p>
        </section>
    }
}

#[component]
fn Contender(team: Team) -> impl IntoView {
    let overall = (use_text().player.overall_of)(team.overall());
    view! {
        <div>
            <Crest badge=team.badge.clone() />
            <bdi prop:textContent=team.badge.name.to_string()></bdi> " "
            <b prop:textContent=overall></b>
        </div>
    }
}
