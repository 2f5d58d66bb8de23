//! Faces, and the drawings that they are made of.

mod drawing;
mod hair;
mod head;
mod wrapped;

use leptos::prelude::*;

pub use self::drawing::{Drawing, INK, Shape, WHITE};
pub use self::head::{Expression, back_of_head, head, shoulders, skin_of};
pub use self::wrapped::{BASE_LAYER, wrapped_head, wrapped_shoulders};
use crate::rules::colour::Colour;
use crate::rules::face::Face;

/// A drawing's shapes, to go inside an `<svg class="drawing">`.
pub fn svg_paths(drawing: Drawing) -> AnyView {
    let path = |Shape { path, fill, stroke }| {
        view! {
            <path
                d=path
                fill=fill.map(|colour: Colour| colour.to_string())
                stroke=stroke.map(|(colour, _): (Colour, u16)| colour.to_string())
                stroke-width=stroke.map(|(_, width)| width.to_string())
            />
        }
    };
    drawing.0.into_iter().map(path).collect_view().into_any()
}

/// A head and shoulders in a disc. It is decoration: the name is always beside it.
#[component]
pub fn Portrait(
    /// `None` for a card that has no face.
    #[prop(into)]
    face: Option<Face>,
    /// The colours of the shirt and its trim.
    kit: [Colour; 2],
    #[prop(optional)] expression: Expression,
) -> impl IntoView {
    let parts = match face {
        Some(face) => [shoulders(face, kit), head(face, expression)],
        None => [wrapped_shoulders(kit), wrapped_head(kit, false)],
    };
    view! {
        <svg class="drawing portrait" viewBox="-5 -3 110 110" aria-hidden="true">
            {parts.map(svg_paths)}
        </svg>
    }
}
