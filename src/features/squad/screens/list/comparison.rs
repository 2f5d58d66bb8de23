//! Two players side by side, with their radars overlaid.

use leptos::prelude::*;
use strum::IntoEnumIterator;

use super::radar;
use crate::context::use_saves;
use crate::features::player::card::{LazyCard, Subject};
use crate::features::player::records::{PlayerQueries, SavedPlayer};
use crate::features::player::text::sheet::{RowKind, sheet_scores, sheet_tables};
use crate::features::squad::text::use_text;
use crate::route::Route;
use crate::rules::player::{Group, Player};
use crate::storage::Id;
use crate::widgets::{DeadEnd, Screen};

const RADIUS: i32 = 1000;

#[component]
pub fn Comparison(ids: [Id; 2]) -> impl IntoView {
    let saves = use_saves();
    let t = use_text();
    let [Some(one), Some(other)] = untrack(|| ids.map(|id| saves.player(id))) else {
        return view! { <DeadEnd title=t.comparison reason=t.player_gone /> }.into_any();
    };
    // If either card is a keepsake, the ratings and their scores are hidden.
    let has_ratings = one.shown_rating().and(other.shown_rating()).is_some();
    let side = move |saved: SavedPlayer| {
        let name = saved.player.identity().name().to_owned();
        // The comparison is of the exercise's figures.
        let subject = Subject { is_turned: true, ..untrack(|| Subject::of(&saved, &saves)) };
        view! { <a href=Route::Sheet(saved.id).href()><LazyCard subject /> <bdi>{name}</bdi></a> }
    };
    let shape = |saved: &SavedPlayer| radar::outline(saved.player.build().values(), RADIUS);
    let corner = move |group: Group| view! { <small class=group.into_str()>{(t.player.groups)(group)}</small> };
    view! {
        <Screen title=t.comparison back=Route::Squad class="comparison wide split">
            <div class="stack">
                <div class="sides">{side(one.clone())} {side(other.clone())}</div>
                <div class="radars">
                    <svg viewBox="-1020 -1020 2040 2040" role="img" aria-label=t.radars>
                        <path d=radar::grid(RADIUS) />
                        <path d=shape(&one) />
                        <path d=shape(&other) />
                    </svg>
                    {Group::iter().map(corner).collect_view()}
                </div>
            </div>
            <ComparedFigures has_ratings one=one.player other=other.player />
        </Screen>
    }
    .into_any()
}

/// Both sheets, row by row. This table is also the radars' text equivalent.
#[component]
fn ComparedFigures(one: Player, other: Player, has_ratings: bool) -> impl IntoView {
    let t = use_text();
    let sections = |player| {
        sheet_tables(player, t.player)
            .into_iter()
            .chain(has_ratings.then(|| sheet_scores(player, t.player)))
    };
    let line = |label: &'static str, [ours, theirs]: [String; 2], leads: [bool; 2]| {
        view! {
            <tr>
                <th scope="row">{label}</th>
                <td data-leads=leads[0]><bdi>{ours}</bdi></td>
                <td data-leads=leads[1]><bdi>{theirs}</bdi></td>
            </tr>
        }
        .into_any()
    };
    let higher = |ours: u16, theirs: u16| [ours > theirs, theirs > ours];
    let best = higher(one.rating().overall.0, other.rating().overall.0);
    let ratings = [&one, &other].map(|player| t.common.tenths(player.rating().overall));
    let mut lines: Vec<_> =
        has_ratings.then(|| line(t.player.rating, ratings, best)).into_iter().collect();
    for (ours, theirs) in sections(&one).zip(sections(&other)) {
        let title = if ours.title == theirs.title { ours.title } else { t.player.season };
        lines.push(view! { <tr><th colspan="3" scope="colgroup">{title}</th></tr> }.into_any());
        for (ours, theirs) in ours.rows.into_iter().zip(theirs.rows) {
            let leads = match (ours.kind, theirs.kind) {
                (RowKind::Gauge(ours), RowKind::Gauge(theirs)) => higher(ours, theirs),
                _ => [false; 2],
            };
            let label = if ours.label == theirs.label { ours.label } else { t.player.budget };
            lines.push(line(label, [ours.value, theirs.value], leads));
        }
    }
    let name = |player: &Player| {
        view! { <th scope="col"><bdi>{player.identity().name().to_owned()}</bdi></th> }
    };
    view! {
        <div class="panel">
            <table>
                <thead><tr><td></td> {name(&one)} {name(&other)}</tr></thead>
                <tbody>{lines}</tbody>
            </table>
        </div>
    }
}
