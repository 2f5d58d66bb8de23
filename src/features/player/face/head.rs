//! Draws a head in a square of 100 units.

use super::drawing::{Drawing, INK, WHITE};
use super::hair::{HAIR_STYLES, HairStyle, SCARF};
use crate::rules::colour::Colour;
use crate::rules::face::{Face, FacePart};

const SKINS: [u32; 8] = [
    0xff_e0_c8, 0xf7_cb_a4, 0xea_b8_8a, 0xd9_a0_6b, 0xc2_85_50, 0xa5_6a_3f, 0x87_54_33, 0x6b_42_2b,
];
/// Black, two browns, ginger, blond, white, blue and pink.
const HAIR_COLOURS: [u32; 8] = [
    0x2e_29_38, 0x4d_30_22, 0x7d_4a_26, 0xd9_64_23, 0xf2_c4_4d, 0xe6_e6_ee, 0x3f_8c_f2, 0xf0_5f_a8,
];
const SCARF_COLOURS: [u32; 8] = [
    0x3d_4a_7a, 0x1f_9e_8e, 0xa8_32_56, 0xf2_80_3d, 0xf2_c4_4d, 0xe6_e6_ee, 0x3f_8c_f2, 0xf0_5f_a8,
];
const TONGUE: Colour = Colour::hex(0xff_6b_81);
const BAND: Colour = Colour::hex(0xc9_f9_4b);

pub(super) const HEAD: &str =
    "M24 46C24 27 35 19 50 19S76 27 76 46V58C76 75 64 85 50 85S24 75 24 58Z";
const CHEEK_SHADE: &str = "M74.5 44V58C74.5 73 64 83.5 50 83.5 62 79 69 69 69 56V40Z";
const EARS: &str = "M23 50a7 7 0 1 0 .1 0ZM77 50a7 7 0 1 0 .1 0Z";
const NOSE: &str = "M47 64q3 3 6 0";
const BACK_OF_HAIR: &str = "M24 46C24 27 35 19 50 19S76 27 76 46V58C72 70 62 75 50 75S28 70 24 58Z";

struct Eyes {
    whites: &'static str,
    pupils: &'static str,
    /// The brows, the lashes and any closed eye.
    lines: &'static str,
}

const ROUND: &str = "M39 49a5.5 6 0 1 0 .1 0ZM61 49a5.5 6 0 1 0 .1 0Z";
const PUPILS: &str = "M39.5 51a3.6 4 0 1 0 .1 0ZM60.5 51a3.6 4 0 1 0 .1 0Z";

/// Round, with lashes, determined, almond-shaped, and glancing aside.
const EYES: [Eyes; 5] = [
    Eyes { whites: ROUND, pupils: PUPILS, lines: "M34 45q5-3 9-1M66 45q-5-3-9-1" },
    Eyes { whites: ROUND, pupils: PUPILS, lines: "M31 50l3 2q5-6 10 0M69 50l-3 2q-5-6-10 0" },
    Eyes {
        whites: "M33 51l12 1c0 11-13 11-12-1ZM67 51l-12 1c0 11 13 11 12-1Z",
        pupils: "M40 52a3.4 3.6 0 1 0 .1 0ZM60 52a3.4 3.6 0 1 0 .1 0Z",
        lines: "M33 49l12 1.5M67 49l-12 1.5",
    },
    Eyes {
        whites: "M32 55q7-9 14 0-7 8-14 0ZM54 55q7-9 14 0-7 8-14 0Z",
        pupils: PUPILS,
        lines: "M32 54q7-7 13 0M68 54q-7-7-13 0M34 45h9M57 45h9",
    },
    Eyes {
        whites: ROUND,
        pupils: "M41 51a3.6 4 0 1 0 .1 0ZM63 51a3.6 4 0 1 0 .1 0Z",
        lines: "M34 46h9M56 44q5-4 10 0",
    },
];
const WINK: Eyes = Eyes {
    whites: "M39 48a6 7 0 1 0 .1 0Z",
    pupils: "M39.5 51a3.6 4 0 1 0 .1 0Z",
    lines: "M34 44q5-3 9-1M67 51l-11 4 11 3",
};
const SAD_EYES: Eyes = Eyes { whites: ROUND, pupils: PUPILS, lines: "M32 48l10-4M68 48l-10-4" };

struct Mouth {
    line: &'static str,
    opening: &'static str,
    teeth: &'static str,
    tongue: &'static str,
}

const SHUT: Mouth = Mouth { line: "", opening: "", teeth: "", tongue: "" };
const LAUGH: Mouth = Mouth {
    opening: "M40 70h20c0 14-20 14-20 0Z",
    tongue: "M45 78q5-5 10 0-5 3-10 0Z",
    teeth: "M42 71h16v2.5H42Z",
    ..SHUT
};

/// A smile, a grin, a smirk, a calm mouth and a laugh.
const MOUTHS: [Mouth; 5] = [
    Mouth { line: "M41 71q9 9 18 0", ..SHUT },
    Mouth { opening: "M39 70h22c-2 10-20 10-22 0Z", teeth: "M40.5 71h19c-3 7-16 7-19 0Z", ..SHUT },
    Mouth { line: "M43 74q10 3 16-4", ..SHUT },
    Mouth { line: "M44 73q6 3 12 0", ..SHUT },
    LAUGH,
];

/// What a face does for a moment, in place of its usual eyes or mouth.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub enum Expression {
    #[default]
    Usual,
    Glad,
    Sorry,
    Winking,
    TongueOut,
    Whistling,
}

pub fn skin_of(face: Face) -> Colour {
    Colour::hex(SKINS[usize::from(face.choice(FacePart::Skin))])
}

fn hair_of(face: Face) -> (&'static HairStyle, Colour) {
    let style = face.choice(FacePart::Hair);
    let colours = if style == SCARF { SCARF_COLOURS } else { HAIR_COLOURS };
    let colour = colours[usize::from(face.choice(FacePart::HairColour))];
    (&HAIR_STYLES[usize::from(style)], Colour::hex(colour))
}

fn lighter(colour: Colour) -> Colour {
    Colour(colour.0.map(|channel| channel + (255 - channel) / 4))
}

pub fn head(face: Face, expression: Expression) -> Drawing {
    let skin = skin_of(face);
    let (hair, hair_colour) = hair_of(face);
    let mut drawing = Drawing::default();
    drawing.solid(hair.back, hair_colour);
    drawing.limb(hair.strands, hair_colour, 9);
    if face.choice(FacePart::Hair) != SCARF {
        drawing.solid(EARS, skin.shaded());
    }
    drawing.solid(HEAD, skin);
    drawing.patch(CHEEK_SHADE, skin.shaded());
    drawing.line(NOSE, skin.shaded().shaded().shaded(), 2);
    draw_eyes(&mut drawing, face, expression);
    draw_mouth(&mut drawing, face, expression);
    drawing.solid(hair.front, hair_colour);
    drawing.line(hair.shine, lighter(hair_colour), 3);
    draw_extra(&mut drawing, face);
    drawing
}

/// The head seen from behind.
pub fn back_of_head(face: Face) -> Drawing {
    let skin = skin_of(face);
    let (hair, hair_colour) = hair_of(face);
    let mut drawing = Drawing::default();
    drawing.solid(EARS, skin.shaded());
    drawing.solid(HEAD, skin);
    drawing.limb(hair.strands, hair_colour, 9);
    // All the outlines go under all the fills, so that the parts make one shape.
    let parts = [BACK_OF_HAIR, hair.front, hair.back];
    for part in parts {
        drawing.line(part, INK, 6);
    }
    for part in parts {
        drawing.patch(part, hair_colour);
    }
    drawing.line(hair.shine, lighter(hair_colour), 3);
    drawing
}

fn draw_eyes(drawing: &mut Drawing, face: Face, expression: Expression) {
    let eyes = match expression {
        Expression::Winking => &WINK,
        Expression::Sorry => &SAD_EYES,
        _ => &EYES[usize::from(face.choice(FacePart::Eyes))],
    };
    drawing.patch(eyes.whites, WHITE);
    drawing.patch(eyes.pupils, INK);
    drawing.line(eyes.lines, INK, 3);
}

fn draw_mouth(drawing: &mut Drawing, face: Face, expression: Expression) {
    let mouth = match expression {
        Expression::Usual => &MOUTHS[usize::from(face.choice(FacePart::Mouth))],
        Expression::Glad => &LAUGH,
        Expression::Winking => &MOUTHS[1],
        Expression::Sorry => &Mouth { line: "M43 76q7-7 14 0", ..SHUT },
        Expression::Whistling => &Mouth { opening: "M54 70a3 4 0 1 0 .1 0Z", ..SHUT },
        Expression::TongueOut => &Mouth {
            line: "M39 71q11 3 22 0",
            opening: "M43 73h14v8c0 10-14 10-14 0Z",
            tongue: "M44 73h12v8c0 9-12 9-12 0Z",
            ..SHUT
        },
    };
    drawing.solid(mouth.opening, INK);
    drawing.patch(mouth.teeth, WHITE);
    drawing.patch(mouth.tongue, TONGUE);
    drawing.line(mouth.line, INK, 3);
}

/// Nothing, glasses, a headband, freckles, painted cheeks, or a plaster.
fn draw_extra(drawing: &mut Drawing, face: Face) {
    match face.choice(FacePart::Extra) {
        1 => drawing.line(
            "M38 45.5a9.5 9.5 0 1 0 .1 0ZM62 45.5a9.5 9.5 0 1 0 .1 0ZM48 54h4M24 52l4 1M76 52l-4 1",
            Colour::hex(0xe5_48_4d),
            3,
        ),
        2 => drawing.solid("M23 36Q50 24 77 36V44Q50 32 23 44Z", BAND),
        3 => drawing.line(
            "M31 65h.1M36 67h.1M39 64h.1M69 65h.1M64 67h.1M61 64h.1",
            skin_of(face).shaded().shaded().shaded(),
            3,
        ),
        4 => {
            drawing.line("M29 64h9M62 64h9", WHITE, 3);
            drawing.line("M30 68h6M64 68h6", Colour::hex(0x35_b6_ff), 3);
        }
        5 => drawing.line("M62 67l8-4", Colour::hex(0xff_f3_dc), 5),
        _ => {}
    }
}

pub(super) const SHOULDERS: &str = "M12 112C12 94 26 88 40 86H60C74 88 88 94 88 112Z";

/// The shoulders that go under a head in a portrait.
pub fn shoulders(face: Face, [shirt, trim]: [Colour; 2]) -> Drawing {
    let mut drawing = Drawing::default();
    drawing.solid(SHOULDERS, shirt);
    drawing.solid("M35 86H65L50 104Z", trim);
    drawing.solid("M41 78H59V87L50 97 41 87Z", skin_of(face).shaded());
    drawing
}
