//! A whole footballer: a body, a head and hands.

use leptos::prelude::*;

use super::bodies::{Pose, body, hands};
use crate::features::player::face::{
    BASE_LAYER, Expression, back_of_head, head, skin_of, svg_paths, wrapped_head,
};
use crate::features::shot::screens::Actor;

/// `class` tells `scene.css` where the figure stands.
pub fn figure(class: &'static str, actor: &Actor, pose: Pose, expression: Expression) -> AnyView {
    let skin = actor.face.map_or(BASE_LAYER, skin_of);
    let is_from_behind = pose == Pose::RunningUp;
    let head = match actor.face {
        Some(face) if is_from_behind => back_of_head(face),
        Some(face) => head(face, expression),
        None => wrapped_head(actor.kit, is_from_behind),
    };
    let number = is_from_behind.then(|| {
        let ink = if actor.kit[0].is_light() { "#14101c" } else { "#fff" };
        view! { <text x="50" y="85" fill=ink>{actor.number.to_string()}</text> }
    });
    view! {
        <svg class=format!("drawing actor {class}") viewBox="0 0 100 130">
            {svg_paths(body(pose, skin, actor.kit))}
            <g transform="translate(19 5) scale(.62)">{svg_paths(head)}</g>
            {svg_paths(hands(pose, skin, actor.kit))}
            {number}
        </svg>
    }
    .into_any()
}
