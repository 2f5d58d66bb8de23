//! What is known of an opponent before the match.

use leptos::prelude::*;

use crate::rules::club::{Character, Team};
use crate::ui::state::{screen_memo, use_saves, use_text};
use crate::ui::widgets::Crest;

#[component]
pub fn Scouting(
    #[prop(into)] occasion: String,
    team: Team,
    #[prop(optional, into)] character: Option<Character>,
) -> impl IntoView {
    let (saves, words) = (use_saves(), use_text().five_a_side);
    let (report, theirs) = (words.scouting(&team, character), team.level());
    let levels = screen_memo(move || {
        let ours = saves.club().map(|club| club.team(saves.players().values()).level());
        ours.map(|ours| (words.levels)(theirs, ours)).unwrap_or_default()
    });
    view! {
        <section class="panel scouting">
            <Crest badge=team.badge.clone() />
            <small>{occasion}</small>
            <h2><bdi>{team.badge.name.to_string()}</bdi></h2>
            <p>{report} " " <small prop:textContent=move || levels.get()></small></p>
        </section>
    }
}
