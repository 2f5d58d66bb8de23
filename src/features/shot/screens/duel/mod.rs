//! A duel: two people take turns to hide the gap and to shoot.

mod list;
mod result;
mod turn;

use enum_map::EnumMap;
use leptos::prelude::*;

pub use self::list::DuelList;
pub use self::result::DuelElsewhere;
use self::result::DuelResult;
use self::turn::DuelTurn;
use super::Actor;
use super::tally::tally;
use crate::context::use_saves;
use crate::features::player::face::Portrait;
use crate::features::shot::records::{DuelQueries, SavedDuel};
use crate::features::shot::text::use_text;
use crate::rules::colour::Colour;
use crate::rules::dice::nth_seed;
use crate::rules::face::Face;
use crate::rules::shot::{Duel, Duellist, Turn};
use crate::storage::{Id, Record, Records};
use crate::widgets::text::isolated;
use crate::widgets::{DeadEnd, Keyed};

type Duellists = EnumMap<Duellist, Actor>;

/// The two, named by their colours. Both phones draw the same faces from the invitation's id.
fn duellists(invitation: Id) -> Duellists {
    EnumMap::from_fn(|who| {
        let (shirt, number) =
            if who == Duellist::First { (0x35_8c_ff, 7) } else { (0xff_8a_2b, 9) };
        Actor {
            name: (use_text().duellists)(who).to_owned(),
            face: Some(Face::drawn(nth_seed(invitation.bits(), who as usize), None)),
            kit: [Colour::hex(shirt), Colour::hex(shirt).shaded()],
            number,
        }
    })
}

/// As [`duellists`]. In a duel by link they are named as this phone's player knows them.
fn duellists_of(saved: &SavedDuel) -> Duellists {
    let t = use_text();
    let mut actors = duellists(saved.invitation);
    if let Some(own) = saved.seat.duellist() {
        t.you.clone_into(&mut actors[own].name);
        actors[own.other()].name =
            saved.friend.as_ref().map_or_else(|| t.your_friend.to_owned(), isolated);
    }
    actors
}

/// The two faces, each with its name and its shots so far.
fn duel_board(duel: &Duel, actors: &Duellists) -> AnyView {
    let side = |(who, actor): (Duellist, &Actor)| {
        view! {
            <div>
                <Portrait face=actor.face kit=actor.kit /> <b>{actor.name.clone()}</b>
                {tally(duel.shots(who))}
            </div>
        }
    };
    view! { <div class="duel-board">{actors.iter().map(side).collect_view()}</div> }.into_any()
}

#[component]
pub fn DuelScreen(id: Id) -> impl IntoView {
    let saves = use_saves();
    let t = use_text();
    let Some(opened) = untrack(|| saves.duel(id)) else {
        return view! { <DeadEnd title=t.duel reason=t.duel_gone /> }.into_any();
    };
    let key = opened.key();
    let record = Memo::new(move |_| saves.get(key).unwrap_or_else(|| opened.clone()));
    // A finished shot stays on screen until the player taps "play on".
    let lingering = RwSignal::new(None::<Turn>);
    let stage = move || match lingering.get().or_else(|| record.read().own_turn()) {
        Some(turn) => (Some(turn), false),
        None => (None, record.read().duel.is_over()),
    };
    let screen = move |(turn, _)| match turn {
        Some(turn) => view! { <DuelTurn record turn lingering /> }.into_any(),
        None => view! { <DuelResult record=record.get() /> }.into_any(),
    };
    view! { <Keyed value=stage children=screen /> }.into_any()
}
