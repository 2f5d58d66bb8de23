//! What home's doors do not lead to: challenges, a host's games, and whatever was set aside.

use std::cmp::Reverse;

use leptos::prelude::*;

use crate::browser::clock;
use crate::route::Route;
use crate::rules::calendar::Day;
use crate::rules::club::Side;
use crate::rules::name::Name;
use crate::rules::player::Field;
use crate::save::link::Challenge;
use crate::save::{Id, Ranking, SavedDraft, SavedGame};
use crate::text::{Text, isolated};
use crate::ui::state::{Saves, use_clock, use_router, use_saves, use_text};
use crate::ui::widgets::{Button, Glyph, Keyed, Link};

/// How long a host's game, or a link that someone else opened, stays listed after its last reply.
const LISTED_SECONDS: u32 = 7 * 24 * 3600;

#[derive(Clone, PartialEq)]
struct Reminder {
    label: String,
    way: Way,
}

/// How to get back to it.
#[derive(Clone, PartialEq)]
enum Way {
    Address(Route),
    /// By making it the game at `#/guess`.
    Game(Id),
    /// By making it the draft at `#/player`.
    Draft(Id),
}

#[component]
pub fn Waiting() -> impl IntoView {
    let (saves, router, clock, t) = (use_saves(), use_router(), use_clock(), use_text());
    let resume_game = move |id| {
        saves.change_settings(|settings| settings.game = Some(id));
        router.go(Route::Guess);
    };
    let resume_draft = move |id| router.open_creator(Some(id), None);
    let button = move |Reminder { label, way }| match way {
        Way::Address(to) => {
            let glyph = if matches!(to, Route::Match(_)) { Glyph::CUP } else { Glyph::TARGET };
            view! { <Link to label glyph /> }.into_any()
        }
        Way::Game(id) => {
            view! { <Button label glyph=Glyph::TARGET on:click=move |_| resume_game(id) /> }
                .into_any()
        }
        Way::Draft(id) => {
            view! { <Button label glyph=Glyph::SHIRT on:click=move |_| resume_draft(id) /> }
                .into_any()
        }
    };
    view! {
        <Keyed value=move || entries(saves, clock.today(), t) let:entries>
            {(!entries.is_empty()).then(|| view! {
                <section class="stack">
                    <h2>{t.waiting}</h2>
                    {entries.into_iter().map(button).collect_view()}
                </section>
            })}
        </Keyed>
    }
}

/// The games and friendlies, newest first, then the drafts.
fn entries(saves: Saves, today: Day, t: &Text) -> Vec<Reminder> {
    let (settings, games, drafts) = (saves.settings(), saves.games(), saves.drafts());
    let rankings = saves.rankings();
    let waits = |saved: &&SavedGame| {
        saved.is_under_way() || (saved.rival.is_some() && !saved.game.is_over())
    };
    let games = games.iter().filter(waits).filter_map(|saved| {
        let way = way_to(saved, rankings.get(&saved.id), today)
            .filter(|way| Some(way) != settings.game.map(Way::Game).as_ref())?;
        let title = match &saved.rival {
            Some(rival) => (t.people.challenge_from)(&isolated(&rival.name)),
            None => t.game_title(saved),
        };
        let label = format!("{title} · {}", (t.attempts_left)(saved.game.attempts_left()));
        Some((saved.began.seconds, saved.id, Reminder { label, way }))
    });
    let links = rankings.values().filter_map(|ranking| {
        Some((ranking.updated, ranking.id, ranking_entry(ranking, saves, today, t)?))
    });
    let drafts = drafts.values().filter(|saved| Some(saved.id) != settings.creator).map(|saved| {
        (
            0,
            saved.id,
            Reminder { label: (t.resume)(&draft_name(saved, t)), way: Way::Draft(saved.id) },
        )
    });
    let matches = saves.matches();
    let friendlies = matches
        .values()
        .filter(|saved| !saved.is_over() && saved.replay.away.is_some())
        .map(|saved| {
            let label = (t.five_a_side.under_way)(&isolated(
                &saved.replay.game.team(Side::Away).badge.name,
            ));
            (
                saved.began,
                saved.id(),
                Reminder { label, way: Way::Address(Route::Match(saved.id())) },
            )
        });
    let mut dated: Vec<_> = games.chain(links).chain(friendlies).chain(drafts).collect();
    dated.sort_unstable_by_key(|(began, id, _)| (Reverse(*began), *id));
    dated.into_iter().map(|(.., entry)| entry).collect()
}

/// A host's game, or a link that was opened before any name was known or in another's turn.
fn ranking_entry(ranking: &Ranking, saves: Saves, today: Day, t: &Text) -> Option<Reminder> {
    let (id, words) = (ranking.id, t.people);
    let is_recent = clock::now().seconds.saturating_sub(ranking.updated) < LISTED_SECONDS;
    if ranking.is_hosted {
        let label = (words.group_of)(&isolated(&ranking.host()?.sender.name));
        return is_recent.then_some(Reminder { label, way: Way::Address(Route::Host(Some(id))) });
    }
    let link = if saves.is_shared() {
        let rival =
            saves.people().iter().find_map(|each| saves.game_of(each.owner(), id)?.rival)?;
        ranking.link_from(&rival).filter(|_| is_recent)
    } else {
        ranking.links.last()
    };
    let is_unplayed = saves.game(id).is_none() && saves.outcomes().of_game(id).is_none();
    let link = link.filter(|_| is_unplayed)?;
    let label = (words.challenge_from)(&isolated(&link.sender.name));
    (!is_todays(id, today))
        .then(|| Reminder { label, way: Way::Address(Route::Challenge(link.code())) })
}

/// Today's puzzle has a door of its own.
fn is_todays(id: Id, today: Day) -> bool {
    id.daily().is_some_and(|daily| daily.day() == today)
}

fn way_to(saved: &SavedGame, ranking: Option<&Ranking>, today: Day) -> Option<Way> {
    let kept = ranking.zip(saved.rival.as_ref()).and_then(|(all, rival)| all.link_from(rival));
    match (saved.id.daily(), kept.cloned().or_else(|| Challenge::received(saved))) {
        _ if is_todays(saved.id, today) => None,
        (Some(daily), _) => Some(Way::Address(Route::Daily(Some(daily.day())))),
        (None, Some(link)) => Some(Way::Address(Route::Challenge(link.code()))),
        (None, None) => Some(Way::Game(saved.id)),
    }
}

pub fn draft_name(saved: &SavedDraft, t: &Text) -> String {
    let name = Name::read(&saved.draft.text(Field::Name));
    name.as_ref().map_or(t.unnamed, Name::as_str).to_owned()
}
