//! The stadium, seen from behind the ball. The views give CSS plain numbers on the goal line, and
//! `scene.css` places and moves everything.

mod bodies;
mod figure;
mod net;

use leptos::prelude::*;

use self::bodies::{Pose, ball};
use self::figure::figure;
use self::net::{band, clues, crosses, dents};
use super::speech::expression_after;
use super::{Actor, ShotBrief};
use crate::features::player::face::{Expression, svg_paths};
use crate::features::shot::text::use_text;
use crate::rules::face::Face;
use crate::rules::shot::{GOAL_LINE, Gap, Scenery, Shot, ShotOutcome, Stretch};
use crate::widgets::Keyed;

/// Half the width of a keeper with arms spread, in numbers of the goal line.
const WAITING_REACH: u16 = 14;
/// The same, once the shot is over and the arms are folded.
const FOLDED_REACH: u16 = 10;

/// The stands, the lawn and the goal. `picture` is drawn in it, and `overlay` is laid over it.
fn stadium(keeper: &'static str, earlier: &[Gap], picture: AnyView, overlay: AnyView) -> AnyView {
    let traces = earlier.iter().map(|gap| band("trace", gap.stretch())).collect_view();
    view! {
        <div class="scene" data-keeper=keeper>
            <div class="stage">
                <div class="picture" aria-hidden="true">
                    <i class="stands"></i> <i class="floodlight"></i> <i class="floodlight"></i>
                    <i class="lawn"></i> <i class="goal-back"></i>
                    <p class="ruler">
                        <span>"0"</span> <span>"25"</span> <span>"50"</span> <span>"75"</span> <span>"100"</span>
                    </p>
                    {traces}
                    {picture}
                </div>
                {overlay}
            </div>
        </div>
    }
    .into_any()
}

/// A shot, with its last touch in motion. The children are laid over the goal.
#[component]
pub fn ShotScene(
    shot: Memo<Shot>,
    brief: StoredValue<ShotBrief>,
    #[prop(optional)] children: Option<Children>,
) -> impl IntoView {
    let picture = view! {
        <Keyed value=move || shot.get() children=move |shot| moment(&shot, &brief.read_value()) />
    };
    let overlay = children.map_or_else(|| ().into_any(), |children| children());
    let keeper = shot.read_untracked().keeper().into();
    stadium(keeper, &brief.read_value().earlier, picture.into_any(), overlay)
}

fn moment(shot: &Shot, brief: &ShotBrief) -> AnyView {
    let outcome = shot.outcome();
    let last_aim = shot.aims().last().copied();
    // Whoever keeps goal knows where the gap is.
    let is_gap_shown = outcome.is_some() || brief.wanted == ShotOutcome::Saved;
    let (pose, reach) = match outcome {
        None => (Pose::Waiting, WAITING_REACH),
        Some(ShotOutcome::Saved) => (Pose::HoldingTheBall, FOLDED_REACH),
        Some(ShotOutcome::Goal) => (Pose::Beaten, FOLDED_REACH),
    };
    let middle = Stretch::WHOLE_GOAL.middle();
    let wanted_place = if outcome == Some(ShotOutcome::Saved) { last_aim } else { None };
    let mut place = wanted_place.unwrap_or(middle);
    if is_gap_shown {
        place = clear_of(shot.gap(), place, reach);
    }
    let side = last_aim.map(|aim| if aim < place { "-1" } else { "1" });
    let diver = last_aim.map(|_| figure("diver", &brief.keeper, Pose::Diving, Expression::Usual));
    let wall = if let Scenery::Wall(stretch) = shot.scenery() {
        Some(wall(*stretch, &brief.keeper))
    } else {
        None
    };
    view! {
        <div
            class="moment"
            data-kicked=last_aim.is_some()
            data-outcome=outcome.map(<&str>::from)
            data-wanted={<&str>::from(brief.wanted)}
            style:--aim=last_aim.unwrap_or(middle).to_string()
            style:--place=place.to_string()
            style:--side=side.unwrap_or("1")
        >
            {if is_gap_shown { band("gap", shot.gap().stretch()) } else { clues(shot) }}
            <i class="mesh"></i>
            {dents(shot)}
            {figure("keeper", &brief.keeper, pose, expression_after(shot))}
            {diver}
            {wall}
            {ball_and_shooter(&brief.shooter)}
            {outcome.map(|outcome| cheer(outcome, brief))}
        </div>
    }
    .into_any()
}

/// The gap as it is being hidden, among the crosses of the shooter's earlier touches.
#[component]
pub fn HidingScene(
    gap: Memo<Gap>,
    marks: Vec<u16>,
    /// The last hiding place, which the shooter will try again.
    last_gap: Option<Gap>,
    brief: StoredValue<ShotBrief>,
    children: Children,
) -> impl IntoView {
    let brief = brief.read_value();
    let place =
        move || clear_of(gap.get(), Stretch::WHOLE_GOAL.middle(), WAITING_REACH).to_string();
    let width = gap.get_untracked().width().to_string();
    let picture = view! {
        {last_gap.map(|gap| band("tried", gap.stretch()))}
        <i class="band gap dragged" style:--at=move || gap.get().first().to_string() style:--length=width></i>
        <i class="mesh"></i>
        <div class="follower" style:--place=place>
            {figure("keeper", &brief.keeper, Pose::Waiting, Expression::Usual)}
        </div>
        {crosses(&marks)}
        {ball_and_shooter(&brief.shooter)}
    };
    stadium("person", &brief.earlier, picture.into_any(), children())
}

/// The place nearest to `wanted` where a keeper with this reach covers no part of the gap.
fn clear_of(gap: Gap, wanted: u16, reach: u16) -> u16 {
    let inside_the_posts = reach / 2..=GOAL_LINE.max - reach / 2;
    let places = inside_the_posts.filter(|place| gap.distance_to(*place) > reach);
    places.min_by_key(|place| place.abs_diff(wanted)).unwrap_or(wanted)
}

/// Three of the keeper's team-mates, shoulder to shoulder.
fn wall(stretch: Stretch, keeper: &Actor) -> AnyView {
    let [shirt, trim] = keeper.kit;
    let player = |index: u64| {
        let face = Some(Face::drawn(u64::from(stretch.first) * 3 + index, None));
        let mate = Actor { face, kit: [trim, shirt], ..keeper.clone() };
        figure("", &mate, Pose::InTheWall, Expression::Usual)
    };
    view! {
        <div class="band wall" style:--at=stretch.first.to_string() style:--length=stretch.length().to_string()>
            {(0..3).map(player).collect_view()}
        </div>
    }
    .into_any()
}

fn ball_and_shooter(shooter: &Actor) -> AnyView {
    view! {
        <i class="flight"><svg class="drawing" viewBox="0 0 40 40">{svg_paths(ball())}</svg></i>
        {figure("shooter", shooter, Pose::RunningUp, Expression::Usual)}
    }
    .into_any()
}

fn cheer(outcome: ShotOutcome, brief: &ShotBrief) -> AnyView {
    let t = use_text();
    let word = if outcome == ShotOutcome::Goal { t.goal } else { t.saved };
    view! { <p class="cheer" data-joy=outcome == brief.wanted><b>{word}</b></p> }.into_any()
}
