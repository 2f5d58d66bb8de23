//! The club between two matches: who is next, who plays, and how the league stands.

mod badge;
mod friends;
mod line_up;
mod scouting;
mod season_end;
mod table;
mod team_link;
mod trophies;

use leptos::prelude::*;

use self::badge::{BadgeFields, TypedBadge};
use self::friends::Friends;
use self::line_up::Preparation;
use self::scouting::Scouting;
use self::season_end::{OntoCards, SeasonEnd};
use self::table::{LeagueTable, RoundResults, TopScorers};
pub use self::team_link::TeamLink;
use self::trophies::Trophies;
use crate::browser::clock;
use crate::route::Route;
use crate::rules::club::{Badge, ROUNDS};
use crate::save::{Id, NextMatch, SavedClub, SavedMatch};
use crate::ui::state::{screen_memo, use_router, use_saves, use_text};
use crate::ui::widgets::{Button, Crest, Fold, Form, Keyed, Screen, Submit};

/// All that the screen is built from. The tactics and the line-up change within it.
#[derive(Clone, PartialEq)]
struct LeagueYear {
    id: Id,
    badge: Badge,
    played: Vec<SavedMatch>,
}

#[component]
pub fn Club() -> impl IntoView {
    let saves = use_saves();
    let season = move || {
        let club = saves.club()?;
        let played = club.played(&|id| saves.saved_match(id));
        Some(LeagueYear { id: club.season, badge: club.badge, played })
    };
    let screen = move |season: Option<LeagueYear>| match season.zip(saves.club()) {
        Some((season, club)) => view! { <Clubhouse club played=season.played /> }.into_any(),
        None => view! { <Founding /> }.into_any(),
    };
    view! { <Keyed value=season children=screen /> }
}

#[component]
fn Founding() -> impl IntoView {
    let (saves, words) = (use_saves(), use_text().five_a_side);
    let typed = TypedBadge::suggested(saves, "");
    view! {
        <Screen title=words.title>
            <Form on_submit=move || typed.found_club(saves)>
                <BadgeFields typed />
                <p class="muted">{words.intro}</p>
                <Submit label=words.found />
            </Form>
        </Screen>
    }
}

#[component]
fn Clubhouse(club: SavedClub, played: Vec<SavedMatch>) -> impl IntoView {
    let words = use_text().five_a_side;
    let (league, next) = (club.league(&played), club.next_match(&played));
    let (badge, finish) = (club.badge.clone(), league.finish());
    let standing =
        [(words.division)(league.division().number()), (words.season)(club.season_number())];
    let finishes: Vec<_> = club.finishes.iter().copied().chain(finish).collect();
    let league = StoredValue::new(league);
    let own = StoredValue::new(badge.clone());
    let table = move || view! { <LeagueTable league badge=own.get_value() /> };
    view! {
        <Screen title=words.title class="wide split club">
            <div class="stack">
                <header class="club-name">
                    <Crest badge=badge.clone() />
                    <h2>
                        <bdi>{badge.name.to_string()}</bdi>
                    </h2>
                    <p class="muted">{standing.join(" · ")}</p>
                </header>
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
                <TopScorers league badge=badge.clone() /> <Trophies finishes /> <Friends />
                <Rename badge /> <OtherClubs shown=club.id />
            </div>
            {next
                .filter(|_| finish.is_none())
                .map(|next| view! { <KickOff next is_new_season=false /> })}
        </Screen>
    }
}

#[component]
fn NextOpponent(next: NextMatch) -> impl IntoView {
    let words = use_text().five_a_side;
    let NextMatch { club, round, opponent, character, .. } = next;
    let occasion = [(words.season)(club.season_number()), (words.round)(round + 1, ROUNDS)];
    view! { <Scouting occasion=occasion.join(" · ") team=opponent character /> }
}

#[component]
fn KickOff(next: NextMatch, is_new_season: bool) -> impl IntoView {
    let (saves, router, words) = (use_saves(), use_router(), use_text().five_a_side);
    let has_begun = screen_memo(move || saves.matches().contains_key(&next.id));
    let label = move || match has_begun.get() {
        true => words.resume,
        false if is_new_season => words.kick_off_season,
        false => words.kick_off,
    };
    let kick_off = move |_| {
        if let Some(id) = saves.change(|store| store.kick_off(clock::now())) {
            router.go(Route::Match(id));
        }
    };
    view! {
        <div class=if is_new_season { "stack" } else { "actions" }>
            <small class="centred" hidden=move || !has_begun.get()>
                {words.changes_wait}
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
    let (saves, words) = (use_saves(), use_text().five_a_side);
    let typed = TypedBadge::of(&badge);
    let save = move || {
        let badge = typed.checked()?;
        saves.change(|store| store.change_club(clock::now(), |club| club.badge = badge));
        Ok(())
    };
    view! {
        <Fold title=words.name_and_colours>
            <Form on_submit=save class="stack">
                <BadgeFields typed />
                <button type="submit" class="button">
                    {words.save}
                </button>
            </Form>
        </Fold>
    }
}

/// A backup from another phone brings its club along.
#[component]
fn OtherClubs(shown: Id) -> impl IntoView {
    let (saves, words) = (use_saves(), use_text().five_a_side);
    let others = move || {
        let clubs = saves.clubs();
        let others = clubs.values().filter(|club| club.id != shown);
        let mut others: Vec<_> =
            others.map(|club| (club.id, club.badge.name.to_string())).collect();
        others.sort_unstable();
        others
    };
    let button = move |(id, label): (Id, String)| {
        view! {
            <Button
                label
                on:click=move |_| saves.change_settings(|settings| settings.club = Some(id))
            />
        }
    };
    view! {
        <Keyed value=others let:others>
            {(!others.is_empty())
                .then(|| {
                    view! {
                        <h2>{words.other_clubs}</h2>
                        {others.into_iter().map(button).collect_view()}
                    }
                })}
        </Keyed>
    }
}
