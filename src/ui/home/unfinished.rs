//! Games and drafts that home's main links do not lead to: set aside, or from another phone.

use std::cmp::Reverse;

use leptos::prelude::*;

use crate::route::Route;
use crate::rules::calendar::Day;
use crate::rules::club::Side;
use crate::rules::name::Name;
use crate::rules::player::Field;
use crate::save::link::Challenge;
use crate::save::{Id, SavedDraft, SavedGame};
use crate::text::{Text, isolated};
use crate::ui::state::{Saves, use_clock, use_router, use_saves, use_text};
use crate::ui::widgets::{Button, Glyph, Keyed, Link};

#[derive(Clone, PartialEq)]
struct Entry {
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
pub fn Unfinished() -> impl IntoView {
    let (saves, router, clock, t) = (use_saves(), use_router(), use_clock(), use_text());
    let resume_game = move |id| {
        saves.change_settings(|settings| settings.game = Some(id));
        router.go(Route::Guess);
    };
    let resume_draft = move |id| router.open_creator(Some(id), None);
    let button = move |Entry { label, way }| match way {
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
fn entries(saves: Saves, today: Day, t: &Text) -> Vec<Entry> {
    let (settings, games, drafts) = (saves.settings(), saves.games(), saves.drafts());
    let games = games.values().filter(|saved| saved.is_under_way()).filter_map(|saved| {
        let way = way_to(saved, today)
            .filter(|way| Some(way) != settings.game.map(Way::Game).as_ref())?;
        let label =
            format!("{} · {}", t.game_title(saved), (t.attempts_left)(saved.game.attempts_left()));
        Some((saved.began.seconds, saved.id, Entry { label, way }))
    });
    let drafts = drafts.values().filter(|saved| Some(saved.id) != settings.creator).map(|saved| {
        (0, saved.id, Entry { label: (t.resume)(&draft_name(saved, t)), way: Way::Draft(saved.id) })
    });
    let matches = saves.matches();
    let friendlies = matches
        .values()
        .filter(|saved| !saved.is_over() && saved.replay.away.is_some())
        .map(|saved| {
            let label = (t.five_a_side.under_way)(&isolated(
                &saved.replay.game.team(Side::Away).badge.name,
            ));
            (saved.began, saved.id(), Entry { label, way: Way::Address(Route::Match(saved.id())) })
        });
    let mut dated: Vec<_> = games.chain(friendlies).chain(drafts).collect();
    dated.sort_unstable_by_key(|(began, id, _)| (Reverse(*began), *id));
    dated.into_iter().map(|(.., entry)| entry).collect()
}

/// `None` for today's puzzle, which has a link of its own.
fn way_to(saved: &SavedGame, today: Day) -> Option<Way> {
    match (saved.id.daily(), saved.rival.clone()) {
        (Some(daily), _) => {
            (daily.day() != today).then_some(Way::Address(Route::Daily(Some(daily.day()))))
        }
        (None, Some(sender)) => {
            let challenge = Challenge { id: saved.id, puzzle: saved.game.puzzle(), sender };
            Some(Way::Address(Route::Challenge(challenge.code())))
        }
        (None, None) => Some(Way::Game(saved.id)),
    }
}

pub fn draft_name(saved: &SavedDraft, t: &Text) -> String {
    let name = Name::read(&saved.draft.text(Field::Name));
    name.as_ref().map_or(t.unnamed, Name::as_str).to_owned()
}
