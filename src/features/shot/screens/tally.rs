//! A tick or a cross for each of five shots.

use leptos::prelude::*;

use crate::features::shot::text::use_text;
use crate::rules::shot::{SHOOTOUT_SHOTS, Shot, ShotOutcome};
use crate::widgets::{Glyph, Icon};

pub fn tally(shots: &[Shot]) -> AnyView {
    let outcomes: Vec<ShotOutcome> = shots.iter().filter_map(Shot::outcome).collect();
    let goals = outcomes.iter().filter(|outcome| **outcome == ShotOutcome::Goal).count();
    let mark = |index| {
        let outcome = outcomes.get(index).copied();
        let glyph = outcome
            .map(|outcome| if outcome == ShotOutcome::Goal { Glyph::CHECK } else { Glyph::CLOSE });
        view! { <i data-value=outcome.map(<&str>::from)>{glyph.map(|glyph| view! { <Icon glyph /> })}</i> }
    };
    view! {
        <p class="shot-marks" role="img" aria-label=(use_text().goals_and_saves)(goals, outcomes.len() - goals)>
            {(0..SHOOTOUT_SHOTS).map(mark).collect_view()}
        </p>
    }
    .into_any()
}
