//! One shot, from the first touch to "play on".

use leptos::ev::SubmitEvent;
use leptos::prelude::*;

use super::goal_field::{GoalField, SubmitBetweenSteppers, ignore_held_key};
use super::{KeeperSpeech, ShotBrief, ShotScene};
use crate::browser::page;
use crate::context::use_saves;
use crate::features::shot::sounds::play_touch;
use crate::features::shot::text::use_text;
use crate::rules::shot::{HOT, Shot, ShotOutcome, Stretch, WARM};
use crate::widgets::Button;

/// The scene and the controls for one shot. The children go under the controls.
#[component]
pub fn TakeShot(
    shot: Memo<Shot>,
    brief: ShotBrief,
    /// Called with the index of the touch, from 0, and its aim.
    on_aim: Callback<(usize, u16)>,
    on_done: Callback<()>,
    #[prop(optional)] children: Option<Children>,
) -> impl IntoView {
    let saves = use_saves();
    let t = use_text();
    let brief = StoredValue::new(brief);
    let opened = shot.get_untracked();
    let aim = RwSignal::new(opened.aims().last().copied().unwrap_or_else(|| first_aim(&opened)));
    let is_over = Memo::new(move |_| shot.read().outcome().is_some());
    let open_gaps = Memo::new(move |_| {
        shot.with(|shot| [shot.possible_gaps(0), shot.gaps_if_bluffed()].concat())
    });
    let is_ruled_out = Memo::new(move |_| {
        let aim = aim.get();
        open_gaps.read().iter().all(|gap| !gap.contains(aim))
    });
    let take_touch = move || {
        let touch = shot.read().aims().len();
        on_aim.run((touch, aim.get()));
        play_touch(saves, shot.read().outcome(), ShotOutcome::Goal);
    };
    let submit = move |event: SubmitEvent| {
        event.prevent_default();
        take_touch();
    };
    // The focus goes to the aim field during the shot, and to "play on" after it.
    Effect::new(move || {
        page::focus_in_place(if is_over.get() { "[data-testid=play-on]" } else { "[name=aim]" });
    });
    let number = move || aim.get().to_string();
    let unless_ruled_out = move |words: fn(u16) -> String| {
        Signal::derive(
            move || if is_ruled_out.get() { (t.ruled_out)(aim.get()) } else { words(aim.get()) },
        )
    };
    let spoken = unless_ruled_out(|aim| aim.to_string());
    let label = unless_ruled_out(t.shoot_at);
    view! {
        <form class="shot" data-touches=move || shot.read().aims().len().to_string() on:submit=submit on:keydown=ignore_held_key>
            <TouchesLeft shot occasion=brief.read_value().occasion.clone() />
            <ShotScene shot brief>
                <Show when=move || !is_over.get()>
                    <GoalField name="aim" label=t.aim value=aim spoken on_flick=Callback::new(move |()| take_touch()) />
                    <span
                        class="sight"
                        aria-hidden="true"
                        data-ruled-out=is_ruled_out
                        style:--at=number
                        style:--hot=HOT.to_string()
                        style:--warm=WARM.to_string()
                    >
                        <b prop:textContent=number></b>
                    </span>
                </Show>
            </ShotScene>
            <KeeperSpeech shot brief />
            {width_and_note(opened.gap().width(), &brief.read_value().note)}
            <div class="shot-controls">
                <Show when=move || !is_over.get() fallback=move || view! { <PlayOn on_done /> }>
                    <SubmitBetweenSteppers value=aim hook="shoot" label steppers=[t.aim_left, t.aim_right] is_ruled_out />
                </Show>
                {children.map(|children| children())}
            </div>
        </form>
    }
}

/// The middle of the goal or, if a wall stands there, the nearest open number.
fn first_aim(shot: &Shot) -> u16 {
    let middle = Stretch::WHOLE_GOAL.middle();
    let open = Stretch::covered_by(&shot.possible_gaps(0));
    let nearest = open.iter().map(|stretch| middle.clamp(stretch.first, stretch.last));
    nearest.min_by_key(|aim| aim.abs_diff(middle)).unwrap_or(middle)
}

/// The heading of a shot, and the touches that are left.
#[component]
pub(super) fn TouchesLeft(shot: Memo<Shot>, occasion: String) -> impl IntoView {
    let t = use_text();
    let left = move || shot.read().touches_left();
    let pip = |index| view! { <i class="pip" class:spent=move || left() <= index></i> };
    view! {
        <div class="turn">
            <p class="prompt">{occasion}</p>
            <p class="attempts">
                <span class="pips">{(0..shot.read_untracked().touches_allowed()).map(pip).collect_view()}</span>
                <span data-testid="attempts-left" prop:textContent=move || (t.touches_left)(left())></span>
            </p>
        </div>
    }
}

/// The gap's width, drawn to the goal's scale.
pub(super) fn width_and_note(width: u16, note: &str) -> AnyView {
    view! {
        <p class="reason">
            <i style:--length=width.to_string()></i>
            <b>{(use_text().gap_width)(width)}</b> " " {note.to_owned()}
        </p>
    }
    .into_any()
}

#[component]
pub(super) fn PlayOn(on_done: Callback<()>) -> impl IntoView {
    view! {
        <Button
            label=use_text().play_on
            class="button primary"
            attr:data-testid="play-on"
            attr:data-first-focus=true
            on:click=move |_| on_done.run(())
        />
    }
}
