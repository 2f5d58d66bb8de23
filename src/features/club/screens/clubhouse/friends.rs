//! The team's link, and the club's record against each friend.

use leptos::prelude::*;

use crate::context::use_saves;
use crate::features::club::link::SharedTeam;
use crate::features::club::records::{ClubQueries, Rivalry, SavedClub};
use crate::features::club::screens::crest::Crest;
use crate::features::club::text::use_text;
use crate::features::player::records::PlayerQueries;
use crate::route::Route;
use crate::storage::Records;
use crate::widgets::text::isolated;
use crate::widgets::{Keyed, Link, ShareLink};

#[component]
pub fn Friends() -> impl IntoView {
    let (saves, t) = (use_saves(), use_text());
    let link = move || {
        let club = saves.club()?;
        let shared = SharedTeam { club: club.id, team: club.team(saves.players().iter()) };
        Some((shared.code(), (t.team_message)(&isolated(&club.badge.name))))
    };
    let share = move |(code, message)| view! { <ShareLink route=Route::Team(code) message label=t.send_team /> };
    let rivalries = move || {
        let mut rivalries = saves.table::<Rivalry>().to_vec();
        rivalries.retain(|rivalry| !saves.has::<SavedClub>(rivalry.friend.club));
        rivalries.sort_unstable_by_key(|rivalry| {
            (usize::MAX - rivalry.scores.len(), rivalry.friend.club)
        });
        rivalries
    };
    let row = move |rivalry: Rivalry| {
        let badge = rivalry.friend.team.badge.clone();
        let label = (t.common.labelled)(t.rematch, badge.name.as_str());
        view! {
            <li>
                <Crest badge=badge.clone() />
                <p>
                    <bdi prop:textContent=badge.name.to_string()></bdi>
                    " "
                    <small prop:textContent=t.won_drawn_lost(rivalry.standing())></small>
                </p>
                <Link
                    to=Route::Team(rivalry.friend.code())
                    label=t.rematch
                    attr:aria-label=label
                />
            </li>
        }
    };
    view! {
        <section class="panel stack">
            <h2>{t.friends}</h2>
            <p class="muted">{t.friends_intro}</p>
            <Keyed value=link let:link>{link.map(share)}</Keyed>
            <Show when=move || !rivalries().is_empty()>
                <ul class="crested">{move || rivalries().into_iter().map(row).collect_view()}</ul>
            </Show>
        </section>
    }
}
