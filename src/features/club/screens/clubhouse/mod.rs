//! The club between two matches: who is next, who plays, and how the league stands.

mod badge;
mod careers;
mod friends;
mod line_up;
mod scouting;
mod season_end;
mod table;
mod team_link;
mod trophies;

use leptos::prelude::*;

use self::badge::{BadgeFields, TypedBadge};
use self::careers::Careers;
use self::friends::Friends;
use self::line_up::Preparation;
use self::scouting::Scouting;
use self::season_end::{OntoCards, SeasonEnd};
use self::table::{LeagueTable, RoundResults, TopScorers};
pub use self::team_link::TeamLink;
use self::trophies::Trophies;
use super::crest::Crest;
use crate::browser::clock;
use crate::browser::locale::Collator;
use crate::context::{use_router, use_saves};
use crate::features::club::commands::{begin_league_match, change_club};
use crate::features::club::records::{CURRENT_CLUB, ClubQueries, NextMatch, SavedClub, SavedMatch};
use crate::features::club::text::use_text;
use crate::route::Route;
use crate::rules::club::{Badge, Finish, ROUNDS};
use crate::storage::{Id, Records};
use crate::widgets::{Button, Fold, Form, Keyed, Screen, Submit};

/// All that the screen is built from. The tactics and the line-up change within it.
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
fn Founding() -> impl IntoView {
    let (saves, t) = (use_saves(), use_text());
    let typed = TypedBadge::suggested(saves, "");
    view! {
        <Screen title=t.title>
            <Form on_submit=move || typed.found_club(saves)>
                <BadgeFields typed />
                <p class="muted">{t.intro}</p>
                <Submit label=t.found />
            </Form>
        </Screen>
    }
}

#[component]
fn Clubhouse(club: SavedClub, played: Vec<SavedMatch>) -> impl IntoView {
    let t = use_text();
    let (league, next) = (club.league(&played), club.next_match(&played));
    let (badge, finish) = (club.badge.clone(), league.finish());
    let standing = [(t.division)(league.division().number()), (t.season)(club.season_number())];
    let finishes: Vec<_> = club.finishes.iter().copied().chain(finish).collect();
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
                </header>
                <Careers club=club.id is_new=true />
                {finish
                    .map(|finish| {
                        view! {
                            <SeasonEnd finish />
                            {table()}
                            <OntoCards league />
                        }
                    })}
                {next.clone().map(|next| view! { <NextOpponent next /> })}
                <Preparation />
                // A pinned button would let the offer and the next opponent go unseen.
                {finish.and(next.clone()).map(|next| view! { <KickOff next is_new_season=true /> })}
            </div>
            <div class="stack">
                {finish.is_none().then(table)} <RoundResults league badge=badge.clone() played />
                <TopScorers league badge=badge.clone() /> <Trophies finishes /> <Friends club=club.id />
                <Careers club=club.id is_new=false /> <Rename badge /> <OtherClubs shown=club.id />
            </div>
            {next
                .filter(|_| finish.is_none())
                .map(|next| view! { <KickOff next is_new_season=false /> })}
        </Screen>
    }
}

#[component]
fn NextOpponent(next: NextMatch) -> impl IntoView {
    let t = use_text();
    let NextMatch { club, round, opponent, rival, .. } = next;
    let keeper = rival.keeper(club.pyramid.division());
    let occasion = [(t.season)(club.season_number()), (t.round)(round + 1, ROUNDS)];
    view! { <Scouting occasion=occasion.join(" · ") team=opponent keeper rival /> }
}

#[component]
fn KickOff(next: NextMatch, is_new_season: bool) -> impl IntoView {
    let (saves, router, t) = (use_saves(), use_router(), use_text());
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

#[component]
fn Rename(badge: Badge) -> impl IntoView {
    let (saves, t) = (use_saves(), use_text());
    let typed = TypedBadge::of(&badge);
    let save = move || {
        let badge = typed.checked()?;
        saves.change(|store| change_club(store, clock::now(), |club| club.badge = badge));
        Ok(())
    };
    view! {
        <Fold title=t.name_and_colours>
            <Form on_submit=save class="stack">
                <BadgeFields typed />
                <button type="submit" class="button">
                    {t.save}
                </button>
            </Form>
        </Fold>
    }
}

/// A backup from another phone brings its club along.
#[component]
fn OtherClubs(shown: Id) -> impl IntoView {
    let (saves, t) = (use_saves(), use_text());
    let others = move || {
        let clubs = saves.table::<SavedClub>();
        let others = clubs.iter().filter(|club| club.id != shown);
        let mut others: Vec<_> =
            others.map(|club| (club.id, club.badge.name.to_string())).collect();
        let collator = Collator::new(t.common.language);
        others.sort_by(|(_, one), (_, other)| collator.compare(one, other));
        others
    };
    let button = move |(id, label): (Id, String)| {
        view! {
            <Button
                label
                on:click=move |_| saves.set(CURRENT_CLUB, Some(id))
            />
        }
    };
    view! {
        <Show when=move || !others().is_empty()>
            <h2>{t.other_clubs}</h2>
            <For each=others key=Clone::clone children=button />
        </Show>
    }
}
