//! A drawing as plain data, in the app's one style: flat colours and a bold outline. The page shows
//! it as SVG, and a card paints it on its canvas.

use crate::rules::colour::Colour;

pub const INK: Colour = Colour::hex(0x14_10_1c);
pub const WHITE: Colour = Colour::hex(0xff_ff_ff);
const OUTLINE_WIDTH: u16 = 3;

#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Shape {
    /// An SVG path.
    pub path: &'static str,
    pub fill: Option<Colour>,
    /// The stroke's colour and width. Its ends and corners are round.
    pub stroke: Option<(Colour, u16)>,
}

/// The shapes, from the back to the front.
#[derive(Clone, Debug, Default, PartialEq)]
pub struct Drawing(pub Vec<Shape>);

impl Drawing {
    /// A filled shape with an outline.
    pub fn solid(&mut self, path: &'static str, colour: Colour) {
        self.add(Shape { path, fill: Some(colour), stroke: Some((INK, OUTLINE_WIDTH)) });
    }

    /// A filled shape with no outline.
    pub fn patch(&mut self, path: &'static str, colour: Colour) {
        self.add(Shape { path, fill: Some(colour), stroke: None });
    }

    pub fn line(&mut self, path: &'static str, colour: Colour, width: u16) {
        self.add(Shape { path, fill: None, stroke: Some((colour, width)) });
    }

    /// A thick line with an outline, such as an arm or a braid.
    pub fn limb(&mut self, path: &'static str, colour: Colour, width: u16) {
        self.line(path, INK, width + 2 * OUTLINE_WIDTH - 1);
        self.line(path, colour, width);
    }

    fn add(&mut self, shape: Shape) {
        if !shape.path.is_empty() {
            self.0.push(shape);
        }
    }
}
