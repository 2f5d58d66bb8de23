//! The shirt, with its pattern and its number. It is drawn around (0, 0), 136 units wide.

use super::paint::label;
use crate::browser::canvas::{Align, Pen};
use crate::features::player::records::{Look, Pattern};

const SHIRT: &str = "M-24-59L-68-37l13 34 19-7v69h72V-10l19 7 13-34-44-22a24 15 0 0 1-48 0z";
const SLEEVES: &str = "M-39-52L-68-37l13 34 19-7zM39-52l29 15-13 34-19-7z";
const COLLAR: &str = "M-24-59a24 15 0 0 0 48 0";

/// The SVG path of the area painted in the trim colour.
fn trim_of(pattern: Pattern) -> &'static str {
    match pattern {
        Pattern::Plain => "M-36 52h72v8h-72z",
        Pattern::Stripes => "M-27-60h11V60h-11zM-5.5-60h11V60h-11zM16-60h11V60H16z",
        Pattern::Hoops => "M-70-38H70v14H-70zM-70-10H70V4H-70zM-70 18H70v14H-70zM-70 46H70v14H-70z",
        Pattern::Sash => "M-44-60h24L48 60H24z",
        Pattern::Halves => "M0-60H70V60H0z",
    }
}

pub fn paint(pen: &Pen, look: &Look, number: u16, outline: &str) {
    let trim = look.trim.to_string();
    pen.fill(SHIRT, &look.shirt.to_string());
    pen.clipped(SHIRT, &|| {
        pen.fill(trim_of(look.extras.pattern), &trim);
        if matches!(look.extras.pattern, Pattern::Plain | Pattern::Stripes) {
            pen.fill(SLEEVES, &trim);
        }
        pen.stroke(COLLAR, &trim, 9);
    });
    pen.stroke(SHIRT, outline, 2);
    // The edge keeps the number readable across both colours.
    let [ink, edge] = if look.shirt.is_light() { ["#10161c", "#fff"] } else { ["#fff", "#10161c"] };
    pen.transformed([0, 22], 1.0, &|| {
        pen.edged_text(&number.to_string(), label(Align::Centre, 0, 0, 50, 58), ink, edge);
    });
}
