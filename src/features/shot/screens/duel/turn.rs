//! One turn of a duel: a gap to hide, or a shot to take.

use leptos::prelude::*;

use super::{duel_board, duellists_of};
use crate::context::use_saves;
use crate::features::player::face::Portrait;
use crate::features::shot::commands::play_in_duel;
use crate::features::shot::records::{SavedDuel, Seat};
use crate::features::shot::screens::keep_goal::{HideGap, HidingClues};
use crate::features::shot::screens::{Actor, ShotBrief, TakeShot};
use crate::features::shot::sounds::MuteButton;
use crate::features::shot::text::use_text;
use crate::route::Route;
use crate::rules::dice::nth_seed;
use crate::rules::shot::{DUEL_WIDTH, Role, SHOOTOUT_SHOTS, Shot, ShotOutcome, Turn};
use crate::storage::Record;
use crate::widgets::{Button, Keyed, Screen};

#[component]
pub fn DuelTurn(
    record: Memo<SavedDuel>,
    turn: Turn,
    lingering: RwSignal<Option<Turn>>,
) -> impl IntoView {
    let saves = use_saves();
    let t = use_text();
    let opened = record.get_untracked();
    let key = opened.key();
    let actors = duellists_of(&opened);
    let brief = brief(&opened, turn);
    let play = move |number| {
        let moves = record.read().duel.moves().len();
        saves.change(|store| play_in_duel(store, key, moves, number));
    };
    let shot =
        opened.duel.shots(turn.who).get(turn.index).cloned().filter(|_| turn.role == Role::Shoot);
    // On one phone, the goal is covered until the shooter has it in hand.
    let is_untouched = shot.as_ref().is_some_and(|shot| shot.aims().is_empty());
    let is_covered = RwSignal::new(opened.seat == Seat::Both && is_untouched);
    let step = move |has_cover| {
        let brief = brief.clone();
        let Some(shot) = shot.clone() else {
            return view! { <HideGap clues=clues(&opened, turn, &brief) brief on_hide=Callback::new(play) /> }.into_any();
        };
        if has_cover {
            return view! { <Cover shooter=brief.shooter is_covered /> }.into_any();
        }
        let shot = Memo::new(move |_| {
            record.read().duel.shots(turn.who).get(turn.index).unwrap_or(&shot).clone()
        });
        let on_aim = Callback::new(move |(_, at)| {
            lingering.set(Some(turn));
            play(at);
        });
        view! { <TakeShot shot brief on_aim on_done=Callback::new(move |()| lingering.set(None)) /> }.into_any()
    };
    view! {
        <Screen title=t.duel back=Route::Duel(None) class="shooting" tools=|| view! { <MuteButton /> }>
            {move || duel_board(&record.read().duel, &actors)}
            <Keyed value=move || is_covered.get() children=step />
        </Screen>
    }
}

fn brief(saved: &SavedDuel, turn: Turn) -> ShotBrief {
    let t = use_text();
    let actors = duellists_of(saved);
    let (shooter, task, wanted) = match turn.role {
        Role::Hide => (turn.who.other(), t.hide_number, ShotOutcome::Saved),
        Role::Shoot => (turn.who, t.shot_number, ShotOutcome::Goal),
    };
    let task = task(turn.index + 1, SHOOTOUT_SHOTS);
    // A link opens on its first shot, so that shot says what it is about.
    let is_opening = saved.seat != Seat::Both && turn.role == Role::Shoot && turn.index == 0;
    let note =
        if is_opening { (t.has_hidden_five)(&actors[shooter.other()].name) } else { String::new() };
    ShotBrief {
        occasion: if saved.seat == Seat::Both {
            format!("{} · {task}", actors[turn.who].name)
        } else {
            task
        },
        keeper: actors[shooter.other()].clone(),
        shooter: actors[shooter].clone(),
        wanted,
        note,
        earlier: saved.duel.shots(shooter).iter().take(turn.index).map(Shot::gap).collect(),
    }
}

fn clues(saved: &SavedDuel, turn: Turn, brief: &ShotBrief) -> HidingClues {
    let t = use_text();
    let advice = match saved.seat {
        Seat::Both => (t.no_peeking)(&brief.shooter.name),
        Seat::First | Seat::Second => t.friend_will_search.to_owned(),
    };
    HidingClues {
        width: DUEL_WIDTH,
        marks: saved.duel.shots(turn.who.other()).iter().flat_map(Shot::aims).copied().collect(),
        last_gap: None,
        advice,
        seed: nth_seed(saved.id.bits(), saved.duel.moves().len()),
    }
}

#[component]
fn Cover(shooter: Actor, is_covered: RwSignal<bool>) -> impl IntoView {
    let t = use_text();
    view! {
        <section class="hand-over">
            <Portrait face=shooter.face kit=shooter.kit />
            <h2 tabindex="-1" data-first-focus>{(t.pass_the_phone)(&shooter.name)}</h2>
            <p class="muted">{t.gap_is_hidden}</p>
        </section>
        <div class="shot-controls">
            <Button label=t.ready class="button primary" attr:data-testid="play-on" on:click=move |_| is_covered.set(false) />
        </div>
    }
}
