//! The backgrounds of a club edition: a cut stone in a metal frame. Each frame adds an ornament.

use std::fmt::Write;

use super::backdrop::{OUTLINE, Palette, rays, sparkles};
use super::paint::SIZE;
use crate::browser::canvas::Pen;
use crate::rules::player::CardFrame;

/// The inside of the frame, with its corners cut.
const STONE: &str = "M30 11H330Q332 28 349 30V474Q332 476 330 493H30Q28 476 11 474V30Q28 28 30 11z";
const GLINTS: &str = "M0 60L60 0h40L0 100zM0 120L120 0h12L0 132zM360 380L236 504h50l74-74z";
const CORNERS: [[u16; 2]; 4] = [[15, 15], [345, 15], [15, 489], [345, 489]];
const GEM: &str = "M0-8l8 8-8 8-8-8z";
const HALO: &str = "M180 76a98 98 0 1 0 .1 0z";
const CROWN: &str = "M152 58l-6-32 19 14 15-22 15 22 19-14-6 32z";
/// The stone's facets are triangles on a grid with this step.
const FACET: usize = 72;

struct Colours {
    stone: [&'static str; 2],
    metal: [&'static str; 2],
    bright: &'static str,
    plate: &'static str,
}

fn colours(frame: CardFrame) -> Colours {
    const GOLD: [&str; 2] = ["#fff0a8", "#c4860e"];
    let (stone, metal, bright, plate) = match frame {
        CardFrame::Rookie => (["#3a4a5c", "#121a24"], ["#d5dee8", "#6d7d90"], "#dbe7f3", "#0a1018"),
        CardFrame::Emerald => (["#0aa06a", "#02261c"], GOLD, "#8dffcb", "#01170f"),
        CardFrame::Sapphire => (["#1766ee", "#050f3d"], GOLD, "#9fdcff", "#030924"),
        CardFrame::Ruby => (["#dc1440", "#33020f"], GOLD, "#ffd98a", "#1f0109"),
        CardFrame::Diamond => (["#2d2a5e", "#030308"], ["#9ff5ff", "#ff9df0"], "#bff7ff", "#000"),
    };
    Colours { stone, metal, bright, plate }
}

pub fn palette(frame: CardFrame) -> Palette {
    let Colours { stone, bright, plate, .. } = colours(frame);
    Palette { ground: stone, ink: "#fff", accent: bright, panel: "#0006", plate, on_plate: bright }
}

pub fn paint(pen: &Pen, frame: CardFrame) {
    let Colours { stone, metal, bright, plate } = colours(frame);
    pen.fill_gradient(OUTLINE, metal[0], metal[1], SIZE[1]);
    pen.clipped(OUTLINE, &|| pen.fill(GLINTS, "#fff9"));
    pen.fill_gradient(STONE, stone[0], stone[1], SIZE[1]);
    pen.clipped(STONE, &|| {
        if frame >= CardFrame::Emerald {
            facets(pen, frame);
            sparkles(pen, "#fff");
        }
        if frame >= CardFrame::Ruby {
            rays(pen, "#ffffff1c");
        }
        pen.fill(HALO, "#ffffff1a");
        pen.stroke(HALO, metal[0], 2);
        if frame >= CardFrame::Sapphire {
            let laurel = laurel();
            pen.fill_gradient(&laurel, metal[0], metal[1], 330);
            pen.stroke(&laurel, plate, 1);
        }
    });
    pen.stroke(STONE, plate, 2);
    if frame == CardFrame::Diamond {
        pen.fill_gradient(CROWN, metal[0], metal[1], 70);
        pen.stroke(CROWN, "#fff", 2);
    }
    if frame >= CardFrame::Emerald {
        for corner in CORNERS {
            pen.transformed(corner, 1.0, &|| {
                pen.fill(GEM, stone[0]);
                pen.stroke(GEM, bright, 2);
            });
        }
    }
}

/// Draws the metal edges of the name's plate.
pub fn edge_plate(pen: &Pen, frame: CardFrame) {
    pen.fill("M10 266H350v3H10zM10 333H350v3H10z", colours(frame).metal[0]);
}

fn facets(pen: &Pen, frame: CardFrame) {
    let tints: &[&str] = if frame == CardFrame::Diamond {
        &["#5ff0ff38", "#ff6fe033", "#0003", "#ffe66f2b", "#8f7bff40"]
    } else {
        &["#ffffff1f", "#0002", "#ffffff0d", "#0000", "#00000014"]
    };
    let half = FACET / 2;
    for row in 0..8 {
        for column in 0..6 {
            // Every other row is shifted by half a step, so that the triangles interlock.
            let x = column * FACET + row % 2 * half;
            let y = row * FACET;
            let tint = |offset: usize| tints[(row * 3 + column * 2 + offset) % tints.len()];
            pen.fill(&format!("M{x} {y}h-{FACET}l{half} {FACET}z"), tint(0));
            pen.fill(&format!("M{x} {y}l{half} {FACET}h-{FACET}z"), tint(1));
        }
    }
}

/// Two branches of leaves that climb the halo.
fn laurel() -> String {
    let stems = [(78, 238), (94, 208), (99, 176), (95, 144), (82, 116)];
    let mut path = String::new();
    for side in [-1, 1] {
        for (index, (across, y)) in (0..).zip(stems) {
            let x = 180 + side * across;
            // The higher a leaf, the more upright it stands.
            let reach = side * (32 - 7 * index);
            let rise = 14 + 5 * index;
            let bulge = side * 12;
            _ = write!(
                path,
                "M{x} {y}q{} 2 {reach} -{rise}q{} -2 {} {rise}z",
                reach / 2 + bulge,
                -reach / 2 - bulge,
                -reach
            );
        }
    }
    path
}
