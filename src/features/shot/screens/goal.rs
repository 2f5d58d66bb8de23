//! The goal, seen from the ball. The view gives CSS plain numbers, and `shot.css` does the drawing.

use leptos::prelude::*;

use crate::features::shot::text::use_text;
use crate::rules::colour::Colour;
use crate::rules::guess::{Fit, Run};
use crate::rules::shot::{Gap, Shot, ShotOutcome};
use crate::widgets::Keyed;

/// The goal and its keeper. The children are laid over the goal.
#[component]
pub fn GoalMouth(
    shot: Memo<Shot>,
    scorer: String,
    /// The colour of the keeper's shirt.
    kit: Colour,
    /// The keeper's earlier gaps, from which the player can work out the keeper's habit.
    earlier: Vec<Gap>,
    #[prop(optional)] children: Option<Children>,
) -> impl IntoView {
    let t = use_text();
    let outcome = move || shot.read().outcome().map(<&str>::from);
    let cheer = move || {
        shot.read().outcome().map(|outcome| match outcome {
            ShotOutcome::Goal => {
                view! { <p class="cheer"><b>{t.goal}</b> <bdi>{scorer.clone()}</bdi></p> }
                    .into_any()
            }
            ShotOutcome::Saved => view! { <p class="cheer"><span>{t.saved}</span></p> }.into_any(),
        })
    };
    let trace = |gap: &Gap| stretch("trace", gap.first(), gap.width().into());
    view! {
        <div class="goal-mouth" data-outcome=outcome style:--kit=kit.to_string()>
            <div class="frame" aria-hidden="true">
                <Keyed value=move || shot.get() let:shot>
                    <Shade shot />
                </Keyed>
                <KeeperFigure shot />
                <Keyed value=move || (shot.read().aims().len(), shot.read().aims().last().copied()) let:touch>
                    <i class="kick" data-flying=touch.1.is_some() style:--at=touch.1.unwrap_or(50).to_string()></i>
                </Keyed>
                {cheer}
                <p class="ruler">
                    {earlier.iter().map(trace).collect_view()}
                    {["0", "25", "50", "75", "100"].map(|mark| view! { <span>{mark}</span> })}
                </p>
            </div>
            {children.map(|children| children())}
        </div>
    }
}

fn stretch(class: &'static str, first: u16, length: usize) -> AnyView {
    view! { <i class=class style:--at=first.to_string() style:--length=length.to_string()></i> }
        .into_any()
}

/// Darkens the net except where the gap may still be. After the shot, only the gap is lit.
#[component]
fn Shade(shot: Shot) -> impl IntoView {
    let open = |run: Run| {
        stretch(
            if run.fit == Fit::EveryHint { "open" } else { "open if-bluffed" },
            run.first,
            run.count(),
        )
    };
    let stretches = match shot.outcome() {
        Some(_) => vec![stretch("open gap", shot.gap().first(), shot.gap().width().into())],
        None => shot.candidates().runs().into_iter().map(open).collect(),
    };
    view! { <div class="net">{stretches}</div> }
}

/// Returns the keeper's position, and their lean in degrees. The keeper dives to each miss, stays
/// out of the gap once it is shown, and falls short of a goal.
fn dive(shot: &Shot) -> (i32, i32) {
    const REACH: i32 = 16;
    let Some(aim) = shot.aims().last().copied().map(i32::from) else { return (50, 0) };
    let first = i32::from(shot.gap().first());
    let last = i32::from(shot.gap().last());
    let is_on_its_left =
        if shot.outcome() == Some(ShotOutcome::Goal) { aim > 50 } else { aim < first };
    match (shot.outcome(), is_on_its_left) {
        (None, _) => (aim, aim - 50),
        (Some(ShotOutcome::Goal), true) => (first - REACH, 65),
        (Some(ShotOutcome::Goal), false) => (last + REACH, -65),
        (Some(ShotOutcome::Saved), true) => (aim.min(first - REACH / 2), 15),
        (Some(ShotOutcome::Saved), false) => (aim.max(last + REACH / 2), -15),
    }
}

#[component]
fn KeeperFigure(shot: Memo<Shot>) -> impl IntoView {
    view! {
        <svg
            class="keeper"
            viewBox="0 0 60 80"
            style:--at=move || dive(&shot.read()).0.to_string()
            style:--lean=move || dive(&shot.read()).1.to_string()
        >
            <path class="limbs" d="M24 52l-5 24M36 52l5 24" />
            <path class="shirt" d="M8 15l13 14h18l13-14M25 31v15h10V31" />
            <path class="shorts" d="M24 52h12" />
            <path class="head" d="M30 15v.1" />
            <path class="gloves" d="M6 11v.1M54 11v.1" />
        </svg>
    }
}
