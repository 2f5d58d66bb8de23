//! The team's link, and the club's record against each friend.

use leptos::prelude::*;

use crate::route::Route;
use crate::save::Rivalry;
use crate::save::link::SharedTeam;
use crate::text::isolated;
use crate::ui::state::{use_saves, use_text};
use crate::ui::widgets::{Crest, Keyed, Link, ShareLink};

#[component]
pub fn Friends() -> impl IntoView {
    let (saves, t) = (use_saves(), use_text());
    let words = t.five_a_side;
    let link = move || {
        let club = saves.club()?;
        let shared = SharedTeam { club: club.id, team: club.team(saves.players().values()) };
        Some((shared.code(), (words.team_message)(&isolated(&club.badge.name))))
    };
    let rivalries = move || {
        let mut rivalries: Vec<_> = saves.rivalries().values().cloned().collect();
        rivalries.retain(|rivalry| !saves.clubs().contains_key(&rivalry.friend.club));
        rivalries.sort_unstable_by_key(|rivalry| {
            (usize::MAX - rivalry.scores.len(), rivalry.friend.club)
        });
        rivalries
    };
    let row = move |rivalry: Rivalry| {
        let badge = rivalry.friend.team.badge.clone();
        let label = (t.labelled)(words.rematch, badge.name.as_str());
        view! {
            <li>
                <Crest badge=badge.clone() />
                <p>
                    <bdi>{badge.name.to_string()}</bdi>
                    " "
                    <small>{t.won_drawn_lost(rivalry.standing())}</small>
                </p>
                <Link
                    to=Route::Team(rivalry.friend.code())
                    label=words.rematch
                    attr:aria-label=label
                />
            </li>
        }
    };
    view! {
        <section class="panel stack">
            <h2>{words.friends}</h2>
            <p class="muted">{words.friends_intro}</p>
            <Keyed value=link let:link>
                {link
                    .map(|(code, message)| {
                        view! {
                            <ShareLink route=Route::Team(code) message label=words.send_team />
                        }
                    })}
            </Keyed>
            <Keyed value=rivalries let:rivalries>
                {(!rivalries.is_empty())
                    .then(|| {
                        view! {
                            <ul class="crested">{rivalries.into_iter().map(row).collect_view()}</ul>
                        }
                    })}
            </Keyed>
        </section>
    }
}
