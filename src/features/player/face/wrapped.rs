//! A player whose card has no face. They are wrapped up for a winter match, in a hat and a snood,
//! so that the app never chooses a child's skin or hair.

use super::drawing::{Drawing, INK, WHITE};
use super::head::{HEAD, SHOULDERS};
use crate::rules::colour::Colour;

/// The colour of the long sleeves, the leggings and the snood.
pub const BASE_LAYER: Colour = Colour::hex(0x3b_42_5c);

pub fn wrapped_head([shirt, trim]: [Colour; 2], is_from_behind: bool) -> Drawing {
    let mut drawing = Drawing::default();
    drawing.solid(HEAD, BASE_LAYER);
    if !is_from_behind {
        drawing.patch("M39 49a6 6 0 1 0 .1 0ZM61 49a6 6 0 1 0 .1 0Z", WHITE);
        drawing.patch("M39.5 51a3.6 4 0 1 0 .1 0ZM60.5 51a3.6 4 0 1 0 .1 0Z", INK);
    }
    drawing.solid("M22 63Q50 69 78 63V78Q50 96 22 78Z", trim);
    drawing.solid("M50 3a8 8 0 1 0 .1 0Z", trim);
    drawing.solid("M23 40C23 22 36 15 50 15S77 22 77 40Z", shirt);
    drawing.solid("M21 35H79V47H21Z", shirt.shaded());
    drawing
}

pub fn wrapped_shoulders([shirt, _]: [Colour; 2]) -> Drawing {
    let mut drawing = Drawing::default();
    drawing.solid(SHOULDERS, shirt);
    drawing
}
