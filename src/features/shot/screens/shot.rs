//! One shot, from the first touch to "play on".

use leptos::ev::{KeyboardEvent, PointerEvent, SubmitEvent};
use leptos::html;
use leptos::prelude::*;

use super::GoalMouth;
use crate::browser::page;
use crate::context::{Saves, use_saves};
use crate::features::shot::sounds::{self, CHEER, GROAN, KICK, PARRY};
use crate::features::shot::text::use_text;
use crate::rules::colour::Colour;
use crate::rules::guess::{Fit, Hint};
use crate::rules::shot::{GOAL_LINE, Gap, Shot, ShotOutcome};
use crate::widgets::{Button, Glyph, Icon, IconButton, Keyed};

/// The texts and other details of a shot that do not change while it is taken.
#[derive(Clone)]
pub struct ShotBrief {
    /// The heading, which says who shoots and in what situation.
    pub occasion: String,
    pub scorer: String,
    /// The text beside the gap's width, such as the attributes that decided the width.
    pub reason: String,
    /// A tip that is shown instead of the rule, once the player has seen the rule.
    pub advice: Option<String>,
    pub keeper_kit: Colour,
    pub earlier: Vec<Gap>,
}

/// The goal and the controls for one shot. The children go under the controls.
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
    let ShotBrief { occasion, scorer, reason, advice, keeper_kit: kit, earlier } = brief;
    let opened = shot.get_untracked();
    let aim = RwSignal::new(opened.aims().last().copied().unwrap_or(GOAL_LINE.max / 2));
    let is_over = Memo::new(move |_| shot.read().outcome().is_some());
    let left = Memo::new(move |_| shot.read().touches_left());
    let candidates = Memo::new(move |_| shot.read().candidates());
    let is_ruled_out = Memo::new(move |_| candidates.read().fit(aim.get()) == Fit::RuledOut);
    let pip = |index| view! { <i class="pip" class:spent=move || left.get() <= index></i> };
    let submit = move |event: SubmitEvent| {
        event.prevent_default();
        let touch = shot.read().aims().len();
        on_aim.run((touch, aim.get()));
        play_effects(saves, shot.read().outcome());
    };
    // The focus goes to the aim field during the shot, and to "play on" after it.
    Effect::new(move || {
        page::focus_in_place(if is_over.get() { "[data-testid=play-on]" } else { "[name=aim]" });
    });
    let play_on = move || {
        view! {
            <Button
                label=t.play_on
                class="button primary"
                attr:data-testid="play-on"
                attr:data-first-focus=true
                on:click=move |_| on_done.run(())
            />
        }
    };
    view! {
        <form class="shot" on:submit=submit on:keydown=ignore_held_key>
            <div class="turn">
                <p class="prompt">{occasion}</p>
                <p class="attempts">
                    <span class="pips">{(0..opened.touches()).map(pip).collect_view()}</span>
                    <span data-testid="attempts-left" prop:textContent=move || (t.touches_left)(left.get())></span>
                </p>
            </div>
            <GoalMouth shot scorer kit earlier>
                <Show when=move || !is_over.get()>
                    <AimField aim is_ruled_out />
                </Show>
            </GoalMouth>
            <ShotHint shot advice />
            <p class="reason">
                <i style:--length=opened.gap().width().to_string()></i>
                <b>{(t.gap_width)(opened.gap().width())}</b> " " {reason}
            </p>
            <div class="controls">
                <Show when=move || !is_over.get() fallback=play_on>
                    <ShotButtons aim is_ruled_out />
                </Show>
                {children.map(|children| children())}
            </div>
        </form>
    }
}

/// Ignores a held Enter key, which would use up every touch and go on to the next shot.
fn ignore_held_key(event: KeyboardEvent) {
    if event.repeat() && event.key() == "Enter" {
        event.prevent_default();
    }
}

fn play_effects(saves: Saves, outcome: Option<ShotOutcome>) {
    let (sound, vibration) = match outcome {
        Some(ShotOutcome::Goal) => (CHEER, 250),
        Some(ShotOutcome::Saved) => (GROAN, 40),
        None => (PARRY, 15),
    };
    sounds::play(saves, &[KICK, sound].concat());
    page::vibrate(vibration);
}

/// An invisible range field that covers the whole goal.
#[component]
fn AimField(aim: RwSignal<u16>, is_ruled_out: Memo<bool>) -> impl IntoView {
    let t = use_text();
    let element = NodeRef::<html::Input>::new();
    // An iPhone moves a range field only by its thumb, so this handler tracks the finger instead.
    let follow = move |event: PointerEvent| {
        let width = element.get().map_or(0, |element| element.client_width());
        if event.buttons() > 0 && width > 0 {
            let number = event.offset_x() * i32::from(GOAL_LINE.max + 1) / width;
            aim.set(u16::try_from(number).unwrap_or(0).min(GOAL_LINE.max));
        }
    };
    let number = move || aim.get().to_string();
    let spoken = move || if is_ruled_out.get() { (t.ruled_out)(aim.get()) } else { number() };
    view! {
        <input
            node_ref=element
            type="range"
            name="aim"
            min="0"
            max="100"
            step="1"
            data-testid="aim"
            data-first-focus
            aria-label=t.aim
            aria-describedby="shot-hint"
            aria-valuetext=spoken
            prop:value=number
            on:input=move |event| aim.set(event_target_value(&event).parse().unwrap_or(0))
            on:pointerdown=follow
            on:pointermove=follow
        />
        <span class="sight" aria-hidden="true" data-ruled-out=is_ruled_out style:--at=number>
            <b prop:textContent=number></b>
        </span>
    }
}

#[component]
fn ShotButtons(aim: RwSignal<u16>, is_ruled_out: Memo<bool>) -> impl IntoView {
    let t = use_text();
    let nudge = move |label, glyph, by: i16| {
        let nudge = move |_| aim.set(aim.get().saturating_add_signed(by).min(GOAL_LINE.max));
        view! { <IconButton label glyph attr:data-repeats=true on:click=nudge /> }
    };
    view! {
        <div class="trigger">
            {nudge(t.aim_left, Glyph::MINUS, -1)}
            <button
                type="submit"
                class="button primary"
                data-testid="shoot"
                data-ruled-out=is_ruled_out
                prop:textContent=move || (if is_ruled_out.get() { t.ruled_out } else { t.shoot_at })(aim.get())
            ></button>
            {nudge(t.aim_right, Glyph::PLUS, 1)}
        </div>
    }
}

/// Shows the hint from the last touch. Before the first touch, shows the advice or the rule.
#[component]
pub fn ShotHint(shot: Memo<Shot>, advice: Option<String>) -> impl IntoView {
    let t = use_text();
    let said = move |shot: Shot| {
        let Some(clue) = shot.clues().pop() else {
            let rule = if shot.keeper().bluffs { t.bluff_lesson } else { t.lesson };
            return view! { <p>{advice.clone().unwrap_or_else(|| rule.to_owned())}</p> }.into_any();
        };
        let (glyph, words) = match clue.hint {
            Hint::TooLow => (Glyph::TOO_LOW, t.too_far_left),
            Hint::TooHigh => (Glyph::TOO_HIGH, t.too_far_right),
            Hint::Found => (Glyph::CHECK, t.in_the_gap),
        };
        let sequel = match shot.outcome() {
            Some(outcome) => view! {
                <p data-testid="shot" data-value={<&str>::from(outcome)}>{t.ending(&shot)}</p>
            }
            .into_any(),
            None => view! { <p>{t.still_open(&shot)}</p> }.into_any(),
        };
        view! {
            <p class="hint" data-testid="hint" data-value=clue.hint.into_str()>
                <Icon glyph />
                {(t.common.labelled)(&clue.guess.to_string(), words)}
            </p>
            {sequel}
        }
        .into_any()
    };
    view! {
        <div class="shot-hint" id="shot-hint" aria-live="polite" aria-atomic="true">
            <Keyed value=move || shot.get() children=said />
        </div>
    }
}
