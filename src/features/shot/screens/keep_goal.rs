//! The keeper's side of a shot: hiding the gap, then watching the shooter search for it.

use leptos::ev::SubmitEvent;
use leptos::prelude::*;
use leptos_use_timeout_fn::use_timeout_fn;

use super::goal_field::{GoalField, SubmitBetweenSteppers, ignore_held_key};
use super::scene::HidingScene;
use super::take_shot::{PlayOn, TouchesLeft, width_and_note};
use super::{KeeperSpeech, ShotBrief, ShotScene};
use crate::browser::page;
use crate::context::use_saves;
use crate::features::player::face::Portrait;
use crate::features::shot::sounds::play_touch;
use crate::features::shot::text::use_text;
use crate::rules::dice::Dice;
use crate::rules::shot::{GOAL_LINE, Gap, Keeping, Shot, ShotOutcome};
use crate::widgets::Keyed;

/// The time between two of the shooter's touches.
const TOUCH_MILLISECONDS: f64 = 1100.0;

/// What the player knows when hiding a gap.
#[derive(Clone)]
pub(super) struct HidingClues {
    pub width: u16,
    /// The shooter's earlier touches.
    pub marks: Vec<u16>,
    /// The last hiding place, if the shooter is sure to try it again.
    pub last_gap: Option<Gap>,
    pub advice: String,
    /// Decides where the gap starts, so that a player who only taps the button is not predictable.
    pub seed: u64,
}

/// Keeping goal against a rival. The children go under the controls.
#[component]
pub fn KeepGoal(
    keeping: Keeping,
    /// The shooter's whole search, once the gap is hidden.
    shot: Memo<Option<Shot>>,
    brief: ShotBrief,
    seed: u64,
    on_hide: Callback<u16>,
    on_done: Callback<()>,
    children: ChildrenFn,
) -> impl IntoView {
    let t = use_text();
    let mut advice = (t.searches)(&brief.shooter.name, keeping.style());
    if let Some(gap) = keeping.last_gap() {
        advice = format!("{advice} {}", (t.will_try_again)(gap.first(), gap.last()));
    }
    let clues = HidingClues {
        width: keeping.width(),
        marks: keeping.marks(),
        last_gap: keeping.last_gap(),
        advice,
        seed,
    };
    let step = move |shot: Option<Shot>| {
        let brief = brief.clone();
        let children = children.clone();
        match shot {
            None => view! { <HideGap clues=clues.clone() brief on_hide>{children()}</HideGap> }
                .into_any(),
            Some(shot) => view! { <Search shot brief on_done>{children()}</Search> }.into_any(),
        }
    };
    view! { <Keyed value=move || shot.get() children=step /> }
}

#[component]
pub(super) fn HideGap(
    clues: HidingClues,
    brief: ShotBrief,
    /// Called with the middle of the gap.
    on_hide: Callback<u16>,
    #[prop(optional)] children: Option<Children>,
) -> impl IntoView {
    let t = use_text();
    let HidingClues { width, marks, last_gap, advice, seed } = clues;
    let ShotBrief { occasion, shooter, .. } = brief.clone();
    let middle = RwSignal::new(width + Dice::new(seed).roll(GOAL_LINE.max + 1 - 2 * width));
    let gap = Memo::new(move |_| Gap::around(middle.get(), width));
    let spoken = Signal::derive(move || (t.common.run)(gap.get().first(), gap.get().last()));
    let label = Signal::derive(move || (t.hide_at)(middle.get()));
    let crosses = t.crosses(&marks);
    let note = if marks.is_empty() { t.how_to_hide } else { t.what_crosses_are };
    let submit = move |event: SubmitEvent| {
        event.prevent_default();
        on_hide.run(middle.get());
    };
    Effect::new(|| _ = page::focus_in_place("[name=gap]"));
    view! {
        <form class="shot" on:submit=submit on:keydown=ignore_held_key>
            <div class="turn"><p class="prompt">{occasion}</p></div>
            <HidingScene gap marks last_gap brief=StoredValue::new(brief)>
                <GoalField name="gap" label=t.gap value=middle spoken />
                <span class="sight on-gap" aria-hidden="true" style:--at=move || middle.get().to_string()>
                    <b prop:textContent=move || middle.get().to_string()></b>
                </span>
            </HidingScene>
            <div class="speech" id="speech">
                <Portrait face=shooter.face kit=shooter.kit />
                <div class="bubble"><p class="rule">{advice}</p> <p class="visually-hidden">{crosses}</p></div>
            </div>
            {width_and_note(width, note)}
            <div class="shot-controls">
                <SubmitBetweenSteppers value=middle hook="hide-gap" label steppers=[t.gap_left, t.gap_right] />
                {children.map(|children| children())}
            </div>
        </form>
    }
}

/// Shows the shooter's touches one by one. A tap on the scene shows the end at once.
#[component]
fn Search(
    shot: Shot,
    brief: ShotBrief,
    on_done: Callback<()>,
    children: Children,
) -> impl IntoView {
    let saves = use_saves();
    let width = shot.gap().width();
    let last = shot.aims().len();
    let touches = RwSignal::new(if page::prefers_reduced_motion() { last } else { 1 });
    let shot = Memo::new(move |_| shot.clone().after(touches.get()));
    let is_over = Memo::new(move |_| touches.get() >= last);
    let next_touch = move |()| _ = touches.try_update(|touches| *touches = last.min(*touches + 1));
    let timer = use_timeout_fn(next_touch, TOUCH_MILLISECONDS);
    Effect::new(move || {
        play_touch(saves, shot.read().outcome(), ShotOutcome::Saved);
        if is_over.get() {
            request_animation_frame(|| _ = page::focus_in_place("[data-testid=play-on]"));
        } else {
            (timer.start)(());
        }
    });
    let brief = StoredValue::new(brief);
    view! {
        <div class="shot" on:keydown=ignore_held_key>
            <TouchesLeft shot occasion=brief.read_value().occasion.clone() />
            <ShotScene shot brief on:click=move |_| touches.set(last) />
            <KeeperSpeech shot brief />
            {width_and_note(width, "")}
            <div class="shot-controls">
                <Show when=move || is_over.get() fallback=|| view! { <div class="trigger"></div> }>
                    <PlayOn on_done />
                </Show>
                {children()}
            </div>
        </div>
    }
}
