//! The parts of a match's report.

use leptos::prelude::*;
use strum::IntoEnumIterator;

use crate::features::club::text::use_text;
use crate::features::player::face::Portrait;
use crate::rules::club::{Footballer, Match, MatchReport, PlayerLine, Side};
use crate::rules::player::Stat;

/// Each side's goals so far, under its crest.
#[component]
pub fn Scorers(game: StoredValue<Match>) -> impl IntoView {
    let game = game.read_value();
    let events = game.events();
    let list = |side| {
        let mut scorers: Vec<(&Footballer, Vec<String>)> = Vec::new();
        for event in events.iter().filter(|event| event.is_goal() && event.side == side) {
            let player = game.player(side, event.player, event.minute);
            let minute = format!("{}′", event.minute);
            match scorers.iter_mut().find(|(scorer, _)| *scorer == player) {
                Some((_, minutes)) => minutes.push(minute),
                None => scorers.push((player, vec![minute])),
            }
        }
        let line = |(player, minutes): (&Footballer, Vec<String>)| {
            view! { <li><bdi>{player.name.to_string()}</bdi> " " <small>{minutes.join(" ")}</small></li> }
        };
        view! { <ul>{scorers.into_iter().map(line).collect_view()}</ul> }
    };
    view! { <div class="scorers">{Side::iter().map(list).collect_view()}</div> }
}

#[component]
pub fn BestPlayer(game: StoredValue<Match>, line: PlayerLine) -> impl IntoView {
    let t = use_text();
    view! {
        <section class="panel best-player">
            <Portrait face=line.player.face kit=game.read_value().kit(line.side) />
            <small>{t.player_of_the_match}</small>
            <h2>
                <bdi>{line.player.name.to_string()}</bdi>
            </h2>
            <p>{t.merits(&line)}</p>
        </section>
    }
}

/// The contest that decided the match, and how each side did in it.
#[component]
pub fn Decider(game: StoredValue<Match>, report: StoredValue<MatchReport>) -> impl IntoView {
    let t = use_text();
    let report = report.read_value();
    let (contest, duels) = report.decider();
    let title = if report.winner().is_some() { t.decided_by } else { t.widest_gap };
    let row = |side| {
        let duels = duels[side];
        let pips = (0..duels.tried).map(|duel| view! { <i data-won=duel < duels.won></i> });
        view! {
            <li>
                <bdi>{game.read_value().team(side).badge.name.to_string()}</bdi>
                <b>{(t.out_of)(duels.won, duels.tried)}</b>
                <span>{pips.collect_view()}</span>
            </li>
        }
    };
    view! {
        <section class="panel decider">
            <h2>{title((t.contests)(contest))}</h2>
            <ul>{Side::iter().map(row).collect_view()}</ul>
        </section>
    }
}

/// The six statistics of everyone who played.
#[component]
pub fn BoxScore(game: StoredValue<Match>, report: StoredValue<MatchReport>) -> impl IntoView {
    let t = use_text();
    let report = report.read_value();
    let heading = |stat| {
        view! {
            <th scope="col">
                <abbr title=(t.player.stats)(stat)>{(t.stat_letters)(stat)}</abbr>
            </th>
        }
    };
    let row = |line: &PlayerLine| {
        let cell = |count: &u16| view! { <td data-none=*count == 0>{*count}</td> };
        view! {
            <tr>
                <th scope="row">
                    <bdi>{line.player.name.to_string()}</bdi>
                </th>
                {line.stats.values().map(cell).collect_view()}
            </tr>
        }
    };
    let table = |side| {
        view! {
            <table class="league box-score">
                <thead>
                    <tr>
                        <th scope="col">
                            <bdi>{game.read_value().team(side).badge.name.to_string()}</bdi>
                        </th>
                        {Stat::iter().map(heading).collect_view()}
                    </tr>
                </thead>
                <tbody>{report.lines[side].iter().map(row).collect_view()}</tbody>
            </table>
        }
    };
    let key = Stat::iter()
        .map(|stat| (t.common.labelled)((t.stat_letters)(stat), (t.player.stats)(stat)));
    view! {
        <section class="stack">
            {Side::iter().map(table).collect_view()}
            <small>{key.collect::<Vec<_>>().join(" · ")}</small>
        </section>
    }
}
