//! Two players side by side, with their radars overlaid.

use crate::route::Route;
use crate::rules::Keyed;
use crate::rules::player::Group;
use crate::save::{Id, SavedPlayer};
use crate::text::Text;
use crate::text::sheet::{RowKind, Sheet};
use crate::ui::card::{Card, radar};
use crate::ui::prelude::*;
use crate::ui::widgets::{DeadEnd, Screen};

const RADIUS: i32 = 1000;

#[component]
pub fn Comparison(ids: [Id; 2]) -> View {
    let app = use_app();
    let t = app.text();
    let [Some(one), Some(other)] = ids.map(|id| app.store().player(id)) else {
        return view! { <DeadEnd title=t.comparison reason=t.player_gone /> };
    };
    let side = |SavedPlayer { id, player, look, .. }: &SavedPlayer| {
        view! {
            <a href=Route::Sheet(*id).href()>
                {Card::lazy(t, player.clone(), *look)}
                <bdi>{player.identity.name()}</bdi>
            </a>
        }
    };
    let shape = |saved: &SavedPlayer| radar::outline(saved.player.build.values(), RADIUS);
    let corner = |group: Group| view! { <small class=group.key()>{t.groups[group]}</small> };
    view! {
        <Screen title=t.comparison back=Route::Squad class="comparison wide split">
            <div class="stack">
                <div class="sides">{side(&one)} {side(&other)}</div>
                <div class="radars">
                    <svg viewBox="-1020 -1020 2040 2040" role="img" aria-label=t.radars>
                        <path d=radar::grid(RADIUS) />
                        <path d=shape(&one) />
                        <path d=shape(&other) />
                    </svg>
                    {Group::ALL.into_iter().map(corner).collect::<View>()}
                </div>
            </div>
            {table(&one, &other, t)}
        </Screen>
    }
}

/// Both sheets, row by row. It is also the radars' text equivalent.
fn table(one: &SavedPlayer, other: &SavedPlayer, t: &Text) -> View {
    let (left, right) = (Sheet::new(&one.player, t), Sheet::new(&other.player, t));
    let line = |label: &str, values: [&str; 2], leads: [bool; 2]| {
        view! {
            <tr>
                <th scope="row">{label}</th>
                <td data-leads=leads[0]><bdi>{values[0]}</bdi></td>
                <td data-leads=leads[1]><bdi>{values[1]}</bdi></td>
            </tr>
        }
    };
    let higher = |ours: u16, theirs: u16| [ours > theirs, theirs > ours];
    let best = higher(one.player.rating().overall.0, other.player.rating().overall.0);
    let lines = line(t.rating, [&left.rating, &right.rating], best);
    for (ours, theirs) in left.sections.iter().zip(&right.sections) {
        let title = if ours.title == theirs.title { ours.title } else { t.season };
        lines.push(view! { <tr><th colspan="3" scope="colgroup">{title}</th></tr> });
        for (ours, theirs) in ours.rows.iter().zip(&theirs.rows) {
            let leads = match (ours.kind, theirs.kind) {
                (RowKind::Gauge(ours), RowKind::Gauge(theirs)) => higher(ours, theirs),
                _ => [false; 2],
            };
            lines.push(line(ours.label, [&ours.value, &theirs.value], leads));
        }
    }
    let name = |saved: &SavedPlayer| {
        view! { <th scope="col"><bdi>{saved.player.identity.name()}</bdi></th> }
    };
    view! {
        <div class="panel">
            <table>
                <thead><tr><td /> {name(one)} {name(other)}</tr></thead>
                <tbody>{lines}</tbody>
            </table>
        </div>
    }
}
