//! The club between two matches: who is next, who plays, and how the league stands.

mod badge;
mod careers;
mod clubs;
mod friends;
mod line_up;
mod onto_cards;
mod recruits;
mod scouting;
mod season_end;
mod table;
mod team_link;
mod training;
mod trophies;

use leptos::prelude::*;

use self::careers::Careers;
pub use self::clubs::NewClub;
use self::clubs::{ClubSettings, Founding, OtherClubs};
use self::friends::Friends;
use self::line_up::Preparation;
use self::onto_cards::OntoCards;
use self::recruits::Recruits;
use self::scouting::Scouting;
use self::season_end::{SeasonEnd, SeasonReview};
use self::table::{LeagueTable, RoundResults, TopScorers};
pub use self::team_link::TeamLink;
use self::training::TrainingPanel;
use self::trophies::Trophies;
use super::crest::Crest;
use crate::browser::clock;
use crate::context::{use_router, use_saves};
use crate::features::club::commands::begin_league_match;
use crate::features::club::records::{ClubQueries, NextMatch, SavedClub, SavedMatch, season_aim};
use crate::features::club::text::use_text;
use crate::features::player::records::PlayerQueries;
use crate::route::Route;
use crate::rules::club::{Badge, Entrant, Finish, ROUNDS, SeasonAim};
use crate::rules::player::TOTAL_BOUNDS;
use crate::storage::{Id, Records};
use crate::widgets::{Glyph, Icon, Keyed, Screen};

/// The data whose change rebuilds the screen. Tactics, line-up and levels update in place.
#[derive(Clone, PartialEq)]
struct LeagueYear {
    id: Id,
    badge: Badge,
    played: Vec<SavedMatch>,
    finishes: Vec<Finish>,
}

#[component]
pub fn Club() -> impl IntoView {
    let saves = use_saves();
    let season = move || {
        let club = saves.club()?;
        let played = saves.played(&club);
        Some(LeagueYear { id: club.season, badge: club.badge, played, finishes: club.finishes })
    };
    let screen = move |season: Option<LeagueYear>| match season.zip(saves.club()) {
        Some((season, club)) => view! { <Clubhouse club played=season.played /> }.into_any(),
        None => view! { <Founding /> }.into_any(),
    };
    view! { <Keyed value=season children=screen /> }
}

#[component]
fn Clubhouse(club: SavedClub, played: Vec<SavedMatch>) -> impl IntoView {
    let saves = use_saves();
    let t = use_text();
    let level =
        Memo::new(move |_| saves.club().map_or(0, |club| club.team(&saves.players()).level()));
    let league = club.league(&played);
    let next = club.next_match(&played);
    let badge = club.badge.clone();
    let finish = league.finish();
    let standing = [(t.division)(league.division().number()), (t.season)(club.season_number())];
    let finishes: Vec<_> = club.finishes.iter().copied().chain(finish).collect();
    let champions = next.as_ref().and_then(|next| {
        let is_them = |entrant: Entrant| entrant.rival() == Some(next.rival);
        let just_now =
            (finish.is_some() && is_them(league.table()[0].club)).then(|| club.season_number());
        just_now.or_else(|| {
            Some(*club.growth.champions.iter().find(|(entrant, _)| is_them(**entrant))?.1)
        })
    });
    let league = StoredValue::new(league);
    let own = StoredValue::new(badge.clone());
    let table = move || view! { <LeagueTable league badge=own.get_value() /> };
    view! {
        <Screen title=t.title class="wide split club">
            <div class="stack">
                <header class="club-name">
                    <Crest badge=badge.clone() />
                    <h2>
                        <bdi>{badge.name.to_string()}</bdi>
                    </h2>
                    <p class="muted">{standing.join(" · ")}</p>
                    <p class="figure" data-testid="club-level">
                        <b prop:textContent=move || level.get().to_string()></b> " " <small prop:textContent=move || if level.get() == TOTAL_BOUNDS.max { t.top_level } else { t.level_caption }></small>
                    </p>
                </header>
                <Careers club=club.id is_new=true />
                <OtherClubs shown=Some(club.id) is_on_top=true />
                {finish.zip(played.first().cloned()).map(|(finish, first)| view! {
                    <SeasonEnd finish />
                    <SeasonReview club=club.clone() league first />
                    {table()}
                    <Recruits club=club.id />
                    <OntoCards club=club.id league />
                })}
                <TrainingPanel club=club.id />
                {next.clone().map(|next| view! { <NextOpponent next level champions /> })}
                <Preparation />
                {finish.is_none().then(|| view! { <Recruits club=club.id /> })}
                // Not pinned here, or the user would miss the offer and the next opponent.
                {finish.and(next.clone()).map(|next| view! { <KickOff next is_new_season=true /> })}
            </div>
            <div class="stack">
                {finish.is_none().then(table)} <RoundResults league badge=badge.clone() played />
                <TopScorers league badge=badge.clone() /> <Trophies finishes /> <Friends club=club.id />
                <Careers club=club.id is_new=false /> <ClubSettings id=club.id badge />
            </div>
            {if finish.is_some() { None } else { next.map(|next| view! { <KickOff next is_new_season=false /> }) }}
        </Screen>
    }
}

#[component]
fn NextOpponent(
    next: NextMatch,
    level: Memo<u16>,
    /// The last season in which this opponent won the club's division.
    champions: Option<usize>,
) -> impl IntoView {
    let saves = use_saves();
    let t = use_text();
    let NextMatch { club, round, opponent, rival, .. } = next;
    let keeper = rival.aiming(club.pyramid.division()).keeper;
    let occasion = [(t.season)(club.season_number()), (t.round)(round + 1, ROUNDS)];
    let league = club.league(&[]);
    let first = club.match_ids().next();
    let wins = untrack(|| club.league(&saves.played(&club)).own_standing().won);
    let aim = move || {
        let first = first.and_then(|id| saves.saved_match(id));
        let aim = first.map_or_else(
            || SeasonAim::of(&league, level.get()),
            |first| season_aim(&league, &first),
        );
        match (aim, wins) {
            (SeasonAim::TwoWins, 1..) => format!("{} · {} / 2", (t.aims)(aim), wins.min(2)),
            _ => (t.aims)(aim).to_owned(),
        }
    };
    view! {
        <p class="season-aim"><Icon glyph=Glyph::FLAG /> <span prop:textContent=aim></span></p>
        <Scouting occasion=occasion.join(" · ") team=opponent keeper rival grudge=champions.map(t.grudge) />
    }
}

#[component]
fn KickOff(next: NextMatch, is_new_season: bool) -> impl IntoView {
    let saves = use_saves();
    let router = use_router();
    let t = use_text();
    let has_begun = Memo::new(move |_| saves.has::<SavedMatch>(next.id));
    let label = move || match has_begun.get() {
        true => t.resume,
        false if is_new_season => t.kick_off_season,
        false => t.kick_off,
    };
    let kick_off = move |_| {
        if let Some(id) = saves.change(|store| begin_league_match(store, clock::now())) {
            router.go(Route::Match(id));
        }
    };
    view! {
        <div class=if is_new_season { "stack" } else { "actions" }>
            <small class="centred" hidden=move || !has_begun.get()>
                {t.changes_wait}
            </small>
            <button
                type="button"
                class="button primary"
                data-testid="kick-off"
                prop:textContent=label
                on:click=kick_off
            ></button>
        </div>
    }
}
