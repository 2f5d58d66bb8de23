//! The face and the speech bubble under the scene.

use leptos::prelude::*;

use super::ShotBrief;
use crate::features::player::face::{Expression, Portrait};
use crate::features::shot::text::use_text;
use crate::rules::shot::{Gesture, GoalHint, Shot, ShotOutcome};
use crate::widgets::{Glyph, Icon, Keyed};

/// The keeper's face after the last touch.
pub fn expression_after(shot: &Shot) -> Expression {
    match (shot.outcome(), shot.touches().pop().and_then(|touch| touch.gesture)) {
        (Some(ShotOutcome::Goal), _) => Expression::Sorry,
        (Some(ShotOutcome::Saved), _) => Expression::Glad,
        (None, Some(Gesture::Wink)) => Expression::Winking,
        (None, Some(Gesture::Tongue)) => Expression::TongueOut,
        (None, Some(Gesture::Whistle)) => Expression::Whistling,
        (None, None) => Expression::Usual,
    }
}

/// The keeper's rule before the first touch, and then the hint for the last touch.
#[component]
pub fn KeeperSpeech(shot: Memo<Shot>, brief: StoredValue<ShotBrief>) -> impl IntoView {
    let said = move |shot: Shot| {
        let brief = brief.read_value();
        view! {
            <Portrait face=brief.keeper.face kit=brief.keeper.kit expression=expression_after(&shot) />
            <div class="bubble">{words(&shot, &brief)}</div>
        }
    };
    view! {
        <div
            class="speech"
            id="speech"
            aria-live="polite"
            aria-atomic="true"
            data-testid="keeper"
            data-value={<&str>::from(shot.read_untracked().keeper())}
        >
            <Keyed value=move || shot.get() children=said />
        </div>
    }
}

fn words(shot: &Shot, brief: &ShotBrief) -> AnyView {
    let t = use_text();
    let is_keeping = brief.wanted == ShotOutcome::Saved;
    let Some(touch) = shot.touches().pop() else {
        if is_keeping {
            return view! { <p class="rule">{(t.runs_up)(&brief.shooter.name)}</p> }.into_any();
        }
        let drawn = [t.scenery(shot.scenery()), t.traces(&brief.earlier)].join(" ");
        return view! {
            <p class="rule">{t.rule_in(&brief.keeper.name, shot)}</p>
            <p class="visually-hidden">{drawn}</p>
        }
        .into_any();
    };
    let glyph = match touch.hint {
        GoalHint::Found => Glyph::CHECK,
        GoalHint::TooLow => Glyph::TOO_LOW,
        GoalHint::TooHigh => Glyph::TOO_HIGH,
        GoalHint::Hot => Glyph::FLAME,
        GoalHint::Warm => Glyph::SUN,
        GoalHint::Cold => Glyph::SNOWFLAKE,
    };
    let sequel = match (shot.outcome(), touch.gesture) {
        (Some(outcome), _) => view! {
            <p data-testid="shot" data-value={<&str>::from(outcome)}>{t.ending(shot)}</p>
        }
        .into_any(),
        (None, _) if is_keeping => ().into_any(),
        (None, Some(gesture)) => view! {
            <p class="rule">{(t.gestures)(&brief.keeper.name, gesture)}</p>
            <p class="visually-hidden">{t.still_open(shot)}</p>
        }
        .into_any(),
        (None, None) => view! { <p>{t.still_open(shot)}</p> }.into_any(),
    };
    // A direction is of use only to a player who has another touch to take.
    let is_plain_miss = touch.hint != GoalHint::Found && (is_keeping || shot.outcome().is_some());
    let (hint, glyph) =
        if is_plain_miss { (t.missed, Glyph::CLOSE) } else { ((t.hints)(touch.hint), glyph) };
    view! {
        <p class="hint" data-testid="hint" data-value={<&str>::from(touch.hint)}>
            {(t.common.labelled)(&touch.aim.to_string(), hint)} <Icon glyph />
        </p>
        {sequel}
    }
    .into_any()
}
