//! What is drawn on the net.

use leptos::prelude::*;

use crate::rules::shot::{GoalHint, Keeper, SLIDE, Scenery, Shot, Stretch, Touch};

/// A part of the goal's width. Its `class` gives it its look.
pub fn band(class: &'static str, stretch: Stretch) -> AnyView {
    let at = stretch.first.to_string();
    let length = stretch.length().to_string();
    view! { <i class=format!("band {class}") style:--at=at style:--length=length></i> }.into_any()
}

pub fn crosses(aims: &[u16]) -> AnyView {
    // The crosses are at different heights, so that two at one number both show.
    let cross = |(aim, height): (&u16, u16)| {
        view! { <i class="cross" style:--at=aim.to_string() style:--height=height.to_string()></i> }
    };
    aims.iter().zip([0, 2, 1, 3].into_iter().cycle()).map(cross).collect_view().into_any()
}

/// Lights the net where the gap may still be, and shows the keeper's rule.
pub fn clues(shot: &Shot) -> AnyView {
    let bands = |class, gaps: &[_]| {
        Stretch::covered_by(gaps).into_iter().map(|part| band(class, part)).collect_view()
    };
    let possible = shot.possible_gaps(0);
    let scenery = match shot.scenery() {
        // The glow goes out where the hints have ruled the gap out.
        Scenery::Glow(parts) => {
            let lit = Stretch::covered_by(&possible);
            let glowing =
                parts.iter().flat_map(|part| lit.iter().filter_map(|lit| lit.shared_with(*part)));
            glowing.map(|part| band("glow", part)).collect_view().into_any()
        }
        Scenery::Expected(aims) => crosses(aims),
        Scenery::Plain | Scenery::Wall(_) => ().into_any(),
    };
    // After a miss, the slider's lit part is seen to move to its new place.
    let slide = match (shot.keeper(), shot.touches().pop()) {
        (Keeper::Slider, Some(touch)) if touch.hint == GoalHint::TooLow => i32::from(SLIDE),
        (Keeper::Slider, Some(_)) => -i32::from(SLIDE),
        _ => 0,
    };
    view! {
        {bands("if-bluffed", &shot.gaps_if_bluffed())}
        <div class="lit" style:--slid-from=slide.to_string()>{bands("open", &possible)}</div>
        {scenery}
    }
    .into_any()
}

/// A dent in the net for each touch so far.
pub fn dents(shot: &Shot) -> AnyView {
    let dent = |Touch { aim, hint, .. }| {
        view! { <i class="dent" data-hint={<&str>::from(hint)} style:--at=aim.to_string()></i> }
    };
    shot.touches().into_iter().map(dent).collect_view().into_any()
}
