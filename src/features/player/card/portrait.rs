//! The middle of a card: the photo, the face, or else the shirt.

use web_sys::HtmlImageElement;

use super::{Subject, shirt};
use crate::browser::canvas::Pen;
use crate::features::player::face::{Drawing, Expression, Shape, head, shoulders};

const PHOTO: &str = "M180 84a88 88 0 1 0 .1 0z";

pub fn paint(pen: &Pen, subject: &Subject, photo: Option<&HtmlImageElement>, outline: &str) {
    let Subject { player, look, .. } = subject;
    let shirt = || shirt::paint(pen, look, player.identity().number(), outline);
    if let Some(photo) = photo {
        pen.stroke(PHOTO, &look.trim.to_string(), 14);
        pen.stroke(PHOTO, &look.shirt.to_string(), 8);
        pen.clipped(PHOTO, &|| pen.image(photo, [92.0, 84.0, 176.0, 176.0]));
        pen.transformed([284, 224], 0.62, &shirt);
    } else if let Some(face) = look.extras.face {
        // The shoulders end behind the name's plate.
        pen.transformed([90, 76], 1.8, &|| {
            paint_drawing(pen, shoulders(face, [look.shirt, look.trim]));
            paint_drawing(pen, head(face, Expression::Usual));
        });
        pen.transformed([302, 232], 0.46, &shirt);
    } else {
        pen.transformed([180, 177], 1.4, &shirt);
    }
}

fn paint_drawing(pen: &Pen, drawing: Drawing) {
    for Shape { path, fill, stroke } in drawing.0 {
        if let Some(colour) = fill {
            pen.fill(path, &colour.to_string());
        }
        if let Some((colour, width)) = stroke {
            pen.stroke(path, &colour.to_string(), width);
        }
    }
}
