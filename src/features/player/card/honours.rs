//! The medals beside the portrait: a cup for titles, and a star for awards.

use super::paint::label;
use crate::browser::canvas::{Align, Pen};
use crate::rules::player::CareerFigure;

const MEDAL: &str = "M0-25a25 25 0 1 0 .1 0z";
const CUP: &str = "M-9-18H9v2h5q0 9-7 10-2 3-5 3v3h5v3H-7V0h5v-3q-3 0-5-3-7-1-7-10h5z";
const STAR: &str = "M0-20l3.5 8 8.5.8-6.4 5.7 1.9 8.5L0-1.4-7.5 3l1.9-8.5-6.4-5.7 8.5-.8z";
const GOLD: &str = "#f2b824";

pub fn paint(pen: &Pen, honours: Vec<(CareerFigure, u16)>) {
    for ((figure, count), y) in honours.into_iter().zip([146, 204]) {
        let emblem = if figure == CareerFigure::Titles { CUP } else { STAR };
        pen.transformed([52, y], 1.0, &|| {
            pen.fill(MEDAL, "#10161c");
            pen.stroke(MEDAL, GOLD, 3);
            pen.fill(emblem, GOLD);
            pen.text(&count.to_string(), label(Align::Centre, 0, 18, 14, 28), "#fff");
        });
    }
}
