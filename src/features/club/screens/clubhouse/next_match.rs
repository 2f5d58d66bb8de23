//! The Match tab, and the kick-off button that stays under every pane.

use leptos::prelude::*;

use super::panes::{Pane, step_to};
use super::scouting::Scouting;
use crate::browser::clock;
use crate::context::{use_router, use_saves};
use crate::features::club::commands::{begin_league_match, change_club};
use crate::features::club::records::{ClubQueries, NextMatch, SavedClub, SavedMatch, season_aim};
use crate::features::club::screens::plans::PlanChoice;
use crate::features::club::text::use_text;
use crate::features::player::records::PlayerQueries;
use crate::route::Route;
use crate::rules::club::{Entrant, League, ROUNDS, Rival, SeasonAim};
use crate::storage::{Id, Records};
use crate::widgets::{Button, Glyph, Icon};

#[component]
pub fn MatchTab(club: SavedClub, league: StoredValue<League>, next: NextMatch) -> impl IntoView {
    let t = use_text();
    let NextMatch { round, opponent, rival, .. } = next.clone();
    let division = next.club.pyramid.division();
    let keeper = rival.aiming(division).keeper;
    let grudge = last_title_of(rival, &club, &league.read_value()).map(t.grudge);
    let is_new_season = next.club.season != club.season;
    let heading =
        format!("{} · {}", (t.season)(next.club.season_number()), (t.division)(division.number()));
    let rank = (round > 0).then(|| (t.rank)(league.read_value().own_rank()));
    let wins = if is_new_season { 0 } else { league.read_value().own_standing().won };
    view! {
        <div class="stack">
            {is_new_season.then(|| view! { <h2 class="new-season">{heading}</h2> })}
            <Scouting occasion=(t.round)(round + 1, ROUNDS) team=opponent keeper rival grudge />
        </div>
        <div class="stack">
            <OurPlan />
            <p class="season-target">
                <Target club=next.club wins />
                {rank.map(|rank| view! { <span><Icon glyph=Glyph::CHART /> {(t.in_the_table)(&rank)}</span> })}
            </p>
        </div>
    }
}

/// The last season in which `rival` won the club's division.
fn last_title_of(rival: &'static Rival, club: &SavedClub, league: &League) -> Option<usize> {
    let is_them = |entrant: &Entrant| entrant.rival() == Some(rival);
    if league.finish().is_some() && is_them(&league.table()[0].club) {
        return Some(club.season_number());
    }
    let mut champions = club.growth.champions.iter();
    champions.find(|(entrant, _)| is_them(entrant)).map(|(_, season)| *season)
}

#[component]
pub fn OurPlan() -> impl IntoView {
    let saves = use_saves();
    let value = Memo::new(move |_| saves.club().map(|club| club.tactics.plan).unwrap_or_default());
    let on_change = Callback::new(move |plan| {
        saves.change(|store| change_club(store, clock::now(), |club| club.tactics.plan = plan));
    });
    view! { <PlanChoice value=value.into() on_change caption=use_text().plan_ideas /> }
}

/// The season's target. It follows the team's level until the first kick-off fixes it.
#[component]
fn Target(club: SavedClub, wins: u16) -> impl IntoView {
    let saves = use_saves();
    let t = use_text();
    let league = club.league(&[]);
    let first = club.match_ids().next();
    let target = move || {
        let aim = match first.and_then(|id| saves.saved_match(id)) {
            Some(first) => season_aim(&league, &first),
            None => SeasonAim::of(&league, saves.club()?.team(&saves.players()).level()),
        };
        Some(match (aim, wins) {
            (SeasonAim::TwoWins, 1..) => format!("{} ({}/2)", (t.aims)(aim), wins.min(2)),
            _ => (t.aims)(aim).to_owned(),
        })
    };
    view! { <span><Icon glyph=Glyph::FLAG /> <span prop:textContent=target></span></span> }
}

/// The kick-off. On the steps between two seasons, the main button beside it leads to the next step.
#[component]
pub fn KickOff(
    next: Id,
    pane: RwSignal<Pane>,
    is_season_over: bool,
    /// Other buttons for the same row.
    children: Children,
) -> impl IntoView {
    let saves = use_saves();
    let router = use_router();
    let t = use_text();
    let has_begun = Memo::new(move |_| saves.has::<SavedMatch>(next));
    let is_on_a_step = move || !pane.get().is_tab();
    let kick_off = move |_| {
        if let Some(id) = saves.change(|store| begin_league_match(store, clock::now())) {
            router.go(Route::Match(id));
        }
    };
    let carry_on = move |_| match pane.get() {
        Pane::Outcome => step_to(pane, Pane::Recruits),
        _ if is_season_over => step_to(pane, Pane::Match),
        _ => step_to(pane, Pane::Team),
    };
    view! {
        <small class="centred" hidden=move || !has_begun.get()>{t.changes_wait}</small>
        <div class="row">
            {children()}
            <button
                type="button"
                class="button"
                class:primary=move || !is_on_a_step()
                data-testid="kick-off"
                prop:textContent=move || if has_begun.get() { t.resume } else { t.kick_off }
                on:click=kick_off
            ></button>
            <Show when=is_on_a_step>
                <Button label=t.carry_on class="button primary" on:click=carry_on />
            </Show>
        </div>
    }
}
