//! The goal shown when play stops for a shot: played in the user's match, watched in a replay.

use leptos::prelude::*;

use crate::context::use_saves;
use crate::features::club::commands::{aim_shot, hide_gap};
use crate::features::club::records::WATCH_ONLY;
use crate::features::club::text::use_text;
use crate::features::shot::screens::{
    Actor, KeepGoal, KeeperSpeech, ShotBrief, ShotScene, TakeShot,
};
use crate::rules::club::{Chance, Event, Match, Side};
use crate::rules::dice::nth_seed;
use crate::rules::shot::{Keeper, ShotOutcome};
use crate::storage::{Id, Records};
use crate::widgets::Checkbox;
use crate::widgets::text::isolated;

fn brief(game: &Match, event: &Event) -> ShotBrief {
    let t = use_text();
    let actor = |side, place| {
        let player = game.player(side, place, event.minute);
        Actor {
            name: isolated(&player.name),
            face: player.face,
            kit: game.kit(side),
            number: player.number,
        }
    };
    let shooter = actor(event.side, event.player);
    let keeper = actor(event.side.other(), event.opponent);
    let (heading, wanted) = match event.side {
        Side::Home => ((t.takes)(event.contest, &shooter.name), ShotOutcome::Goal),
        Side::Away => ((t.in_goal)(&keeper.name, &shooter.name), ShotOutcome::Saved),
    };
    // Only a habit can be read from the earlier gaps.
    let shows_habit = |earlier: &&Chance| {
        let has_habit =
            matches!(earlier.shot.keeper(), Keeper::Habit(_) | Keeper::SilentBluffer(_));
        let was_shown = earlier.event.minute < event.minute && earlier.shot.outcome().is_some();
        event.side == Side::Home && has_habit && was_shown
    };
    let earlier =
        game.chances().iter().filter(shows_habit).map(|earlier| earlier.shot.gap()).collect();
    ShotBrief {
        occasion: format!("{}′ · {heading}", event.minute),
        keeper,
        shooter,
        wanted,
        note: String::new(),
        earlier,
    }
}

/// The user's shot at `minute`, or the away shot that they face in goal.
#[component]
pub fn OwnChance(
    id: Id,
    game: Memo<Match>,
    minute: u16,
    on_done: Callback<()>,
    children: ChildrenFn,
) -> impl IntoView {
    let saves = use_saves();
    let opened = game.get_untracked();
    if let Some(chance) = opened.chance(minute) {
        let brief = brief(&opened, &chance.event);
        let shot =
            Memo::new(move |_| game.read().chance(minute).unwrap_or_else(|| chance.clone()).shot);
        let on_aim = Callback::new(move |(touch, at)| {
            saves.change(|store| aim_shot(store, id, minute, touch, at));
        });
        return Some(
            view! { <TakeShot shot brief on_aim on_done>{children()}</TakeShot> }.into_any(),
        );
    }
    let threat = opened.threat(minute)?;
    let brief = brief(&opened, &threat.event);
    let shot = Memo::new(move |_| game.read().threat(minute)?.shot);
    let seed = nth_seed(id.bits(), minute.into());
    let on_hide =
        Callback::new(move |middle| saves.change(|store| hide_gap(store, id, minute, middle)));
    Some(view! { <KeepGoal keeping=threat.keeping shot brief seed on_hide on_done>{children()}</KeepGoal> }.into_any())
}

#[component]
pub fn ReplayedChance(game: Match, minute: u16, touches: Signal<usize>) -> impl IntoView {
    let (event, shot) =
        game.played_shots().into_iter().find(|(event, _)| event.minute == minute)?;
    let brief = brief(&game, &event);
    let occasion = brief.occasion.clone();
    let brief = StoredValue::new(brief);
    let shot = Memo::new(move |_| shot.clone().after(touches.get()));
    Some(view! {
        <div class="shot replayed" aria-hidden="true">
            <div class="turn"><p class="prompt">{occasion}</p></div>
            <ShotScene shot brief />
            <KeeperSpeech shot brief />
        </div>
    })
}

pub fn aim_setting() -> AnyView {
    let saves = use_saves();
    let t = use_text();
    let checked = Signal::derive(move || !saves.setting(WATCH_ONLY));
    let on_change = Callback::new(move |aims: bool| saves.set(WATCH_ONLY, !aims));
    view! { <Checkbox name="aim_shots" checked on_change>{t.aim_in_matches}</Checkbox> }.into_any()
}
