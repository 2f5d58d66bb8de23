//! The two ways to start a duel, and the duels so far.

use std::cmp::Ordering;

use leptos::prelude::*;

use super::duellists;
use crate::browser::clock;
use crate::context::{Router, Saves, use_router, use_saves};
use crate::features::player::face::Portrait;
use crate::features::shot::commands::begin_duel;
use crate::features::shot::records::{DuelQueries, SavedDuel, Seat};
use crate::features::shot::text::use_text;
use crate::route::Route;
use crate::rules::shot::Duellist;
use crate::storage::Id;
use crate::widgets::{Button, Glyph, Keyed, Screen};

/// The finished duels that are listed. Unfinished duels are always listed.
const FINISHED_LISTED: usize = 5;
/// The seed of the two faces at the top of the screen.
const POSTER_SEED: u64 = 2;

pub fn start_duel(saves: Saves, router: Router, seat: Seat) {
    let id = saves.new_id();
    let id = saves.change(|store| begin_duel(store, seat, id, clock::now()));
    router.go(Route::Duel(Some(id)));
}

#[component]
pub fn DuelList() -> impl IntoView {
    let saves = use_saves();
    let router = use_router();
    let t = use_text();
    let faces = duellists(Id::from_bits(POSTER_SEED))
        .into_values()
        .map(|actor| view! { <Portrait face=actor.face kit=actor.kit /> });
    view! {
        <Screen title=t.duel>
            <p class="duel-poster">{faces.collect_view()}</p>
            <p class="centred">{t.duel_rule}</p>
            <Keyed value=move || saves.duels() children=|duels| history(&duels) />
            <div class="actions">
                <Button label=t.by_link glyph=Glyph::SHARE attr:data-testid="by-link" on:click=move |_| start_duel(saves, router, Seat::First) />
                <Button label=t.same_phone class="button primary" attr:data-testid="same-phone" on:click=move |_| start_duel(saves, router, Seat::Both) />
            </div>
        </Screen>
    }
}

fn history(duels: &[SavedDuel]) -> AnyView {
    let t = use_text();
    let is_answered = |saved: &SavedDuel| {
        duels.iter().any(|other| other.invitation == saved.id && other.id != saved.id)
    };
    let (finished, unfinished): (Vec<_>, Vec<_>) = duels
        .iter()
        .filter(|saved| !saved.duel.moves().is_empty() && !is_answered(saved))
        .partition(|saved| saved.duel.is_over());
    let row = |saved: &&SavedDuel| {
        let [first, second] = [Duellist::First, Duellist::Second].map(|who| saved.duel.goals(who));
        let state = match (saved.duel.is_over(), saved.seat, saved.own_turn()) {
            (true, Seat::Second, _) => format!("{second}–{first}"),
            (true, ..) => format!("{first}–{second}"),
            (false, _, Some(_)) => t.your_turn.to_owned(),
            (false, _, None) => t.friends_turn.to_owned(),
        };
        view! {
            <li><a class="button" href=Route::Duel(Some(saved.id)).href()><span>{t.duel_name(saved)}</span> " " <b>{state}</b></a></li>
        }
    };
    let rows =
        unfinished.iter().chain(finished.iter().take(FINISHED_LISTED)).map(row).collect_view();
    let results: Vec<Ordering> = finished
        .iter()
        .filter_map(|saved| {
            let own = saved.seat.duellist()?;
            Some(saved.duel.goals(own).cmp(&saved.duel.goals(own.other())))
        })
        .collect();
    let count = |result| results.iter().filter(|each| **each == result).count();
    let record = (!results.is_empty()).then(|| {
        let words = (t.duel_record)(
            count(Ordering::Greater),
            count(Ordering::Equal),
            count(Ordering::Less),
        );
        view! { <p class="centred muted">{words}</p> }
    });
    view! { <ul class="stack duels">{rows}</ul> {record} }.into_any()
}
