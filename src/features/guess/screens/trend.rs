//! A player's skill trend and duel record, computed from the games that are still stored.

use std::cmp::Ordering;

use leptos::prelude::*;

use crate::context::use_saves;
use crate::features::guess::records::{GuessQueries, duel_results};
use crate::features::guess::text::review::use_text;
use crate::rules::guess::Assessment;
use crate::rules::sort::sort_by_key;
use crate::widgets::Figure;

const GAMES_SHOWN: usize = 20;

#[component]
pub fn Trend() -> impl IntoView {
    let saves = use_saves();
    move || {
        let mut games = saves.games();
        let outcomes = saves.outcomes();
        games.retain(|saved| saved.game.is_over());
        sort_by_key(&mut games, |saved| outcomes.of_game(saved.id).map(|outcome| outcome.ended));
        let latest = &games[games.len().saturating_sub(GAMES_SHOWN)..];
        let skills: Vec<_> = latest.iter().map(|saved| Assessment::of(&saved.game).skill).collect();
        let duels = duel_results(&saves);
        view! {
            {(!skills.is_empty()).then(|| view! { <Skills skills /> })}
            {(!duels.is_empty()).then(|| view! { <DuelRecord duels /> })}
        }
    }
}

#[component]
fn Skills(skills: Vec<usize>) -> impl IntoView {
    let t = use_text();
    let mean = |skills: &[usize]| skills.iter().sum::<usize>().checked_div(skills.len());
    let (earlier, later) = skills.split_at(skills.len() / 2);
    let figure = |(skills, caption): (&[usize], fn(usize) -> String)| {
        mean(skills)
            .map(|mean| view! { <Figure value=mean.to_string() caption=caption(skills.len()) /> })
    };
    let bar = |skill: &usize| {
        view! {
            <li style:--value=skill.to_string()>
                <span class="visually-hidden" prop:textContent=skill.to_string()></span>
                <i></i>
            </li>
        }
    };
    let chart = (skills.len() > 1).then(|| {
        view! {
            <ol class="chart trend" aria-label=t.skill_chart>
                {skills.iter().map(bar).collect_view()}
            </ol>
            <small aria-hidden="true">{t.skill_chart}</small>
        }
    });
    view! {
        <section class="panel stack">
            <h2>{t.skill_trend}</h2>
            <div class="figures">
                {[(earlier, t.games_before), (later, t.latest_games)].map(figure).collect_view()}
            </div>
            {chart}
        </section>
    }
}

#[component]
fn DuelRecord(duels: Vec<Ordering>) -> impl IntoView {
    let words = use_text();
    let figure = |result: Ordering| {
        let count = duels.iter().filter(|duel| **duel == result).count();
        view! { <Figure value=count.to_string() caption=(words.duel_results)(result, count) /> }
    };
    view! {
        <section class="panel stack">
            <h2>{words.duels}</h2>
            <div class="figures">
                {[Ordering::Less, Ordering::Equal, Ordering::Greater].map(figure).collect_view()}
            </div>
        </section>
    }
}
