//! A duel that has no turn to play on this phone: it is over, or it waits for the friend.

use std::cmp::Ordering;

use leptos::prelude::*;

use super::list::start_duel;
use super::{Duellists, duel_board, duellists, duellists_of};
use crate::browser::history;
use crate::context::{use_router, use_saves};
use crate::features::people::records::PeopleQueries;
use crate::features::shot::link::DuelLink;
use crate::features::shot::records::{SavedDuel, Seat};
use crate::features::shot::text::use_text;
use crate::route::Route;
use crate::rules::shot::{Duel, Duellist};
use crate::widgets::{Button, CopyButton, DeadEnd, Screen, ShareLink};

/// `own` is the duellist who plays on this phone, if only one does.
fn outcome(duel: &Duel, actors: &Duellists, own: Option<Duellist>) -> AnyView {
    let t = use_text();
    let [first, second] = [Duellist::First, Duellist::Second].map(|who| duel.goals(who));
    let winner = match first.cmp(&second) {
        Ordering::Greater => Some(Duellist::First),
        Ordering::Equal => None,
        Ordering::Less => Some(Duellist::Second),
    };
    let (value, headline) = match winner {
        _ if !duel.is_over() => ("waiting", t.gaps_hidden.to_owned()),
        None => ("drawn", t.level.to_owned()),
        Some(_) if winner == own => ("won", t.won.to_owned()),
        Some(winner) => {
            (if own.is_some() { "lost" } else { "won" }, (t.wins)(&actors[winner].name))
        }
    };
    let score = duel.is_over().then(|| {
        view! { <b class="numeral" data-testid="final-score">{format!("{first}–{second}")}</b> }
    });
    view! {
        <section class="outcome" data-value=value>
            <h2 tabindex="-1" data-first-focus>{headline}</h2>
            {score}
            {duel_board(duel, actors)}
        </section>
    }
    .into_any()
}

#[component]
pub fn DuelResult(record: SavedDuel) -> impl IntoView {
    let saves = use_saves();
    let router = use_router();
    let t = use_text();
    let is_over = record.duel.is_over();
    // The second duellist learns the result from the first, and so has nothing left to send.
    let must_send = !is_over || record.seat == Seat::First;
    let sender = saves
        .people()
        .iter()
        .find(|person| person.owner() == record.owner)
        .map(|person| person.name.clone());
    let link = DuelLink::of(&record, sender.or_else(|| saves.owner_name())).filter(|_| must_send);
    let share = link.map(|link| {
        let (advice, message, label) = if is_over {
            (t.result_is_owed, t.result_message, t.send_result)
        } else if record.seat == Seat::Second {
            (t.reply_is_owed, t.duel_message, t.send_reply)
        } else {
            (t.send_and_wait, t.duel_message, t.send_duel)
        };
        view! {
            <p class="centred">{advice}</p>
            <div class="to-send"><ShareLink route=Route::DuelLink(link.code()) message=message.to_owned() label /></div>
        }
    });
    let seat = if record.seat == Seat::Both { Seat::Both } else { Seat::First };
    let class = if share.is_some() { "button" } else { "button primary" };
    let rematch = is_over.then(|| {
        view! { <Button label=t.rematch class attr:data-testid="new-game" on:click=move |_| start_duel(saves, router, seat) /> }
    });
    view! {
        <Screen title=t.duel back=Route::Duel(None) class="duel-result">
            {outcome(&record.duel, &duellists_of(&record), record.seat.duellist())}
            <div class="actions">{share} {rematch}</div>
        </Screen>
    }
}

/// A link that is damaged, or whose duel is between two other phones.
#[component]
pub fn DuelElsewhere(code: String) -> impl IntoView {
    let t = use_text();
    let link = match DuelLink::read(&code) {
        Ok(link) => link,
        Err(error) => {
            return view! { <DeadEnd title=t.duel reason=t.common.link_error(error) /> }.into_any();
        }
    };
    view! {
        <Screen title=t.duel class="duel-result">
            {link.duel.is_over().then(|| outcome(&link.duel, &duellists(link.invitation), None))}
            <p class="alert" role="alert">{t.duel_elsewhere}</p>
            <CopyButton label=t.copy_link text=history::address_of(&history::hash()) />
        </Screen>
    }
    .into_any()
}
