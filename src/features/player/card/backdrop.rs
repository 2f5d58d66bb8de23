//! The background and the text colours of a card's first side. Each tier has its own.

use std::fmt::Write;

use super::paint::SIZE;
use crate::browser::canvas::Pen;
use crate::features::player::records::Look;
use crate::rules::player::Tier;

pub const OUTLINE: &str = "M0 22Q0 0 22 0H338Q360 0 360 22V482Q360 504 338 504H22Q0 504 0 482z";
const BORDER: &str = "M7 24Q7 7 24 7H336Q353 7 353 24V480Q353 497 336 497H24Q7 497 7 480z";

pub struct Palette {
    /// The background, from top to bottom.
    pub ground: [&'static str; 2],
    pub ink: &'static str,
    /// The colour of the bars and the border.
    pub accent: &'static str,
    /// The background of the figures.
    pub panel: &'static str,
    /// The background of the name, whose text is always white.
    pub plate: &'static str,
    /// The colour of the text under the name.
    pub on_plate: &'static str,
}

/// The colours of a tier. `None` is for a keepsake, which must not reveal its tier.
pub fn palette(tier: Option<Tier>) -> Palette {
    let on_dark = |ground, accent, plate| Palette {
        ground,
        ink: "#fff",
        accent,
        panel: "#0004",
        plate,
        on_plate: accent,
    };
    let on_light = |ground, ink, on_plate| Palette {
        ground,
        ink,
        accent: ink,
        panel: "#fff7",
        plate: ink,
        on_plate,
    };
    match tier {
        Some(Tier::Tough) => on_dark(["#23824d", "#0d3a23"], "#b9f0c8", "#06200f"),
        Some(Tier::Quiet) => on_dark(["#b4622a", "#4d220c"], "#ffcf9f", "#2b1105"),
        Some(Tier::Solid) => on_light(["#e9eff5", "#8194a8"], "#16222e", "#cfdeec"),
        Some(Tier::Strong) => on_light(["#ffe97f", "#dd9a0c"], "#33210a", "#ffde70"),
        Some(Tier::Excellent) => on_dark(["#6423c9", "#0d0630"], "#c9f94b", "#07031c"),
        None => on_light(["#fff3dc", "#ffd0b8"], "#1d3557", "#ffe3b3"),
    }
}

pub fn paint(pen: &Pen, tier: Option<Tier>, look: &Look) {
    let Palette { ground: [top, bottom], accent, .. } = palette(tier);
    pen.fill_gradient(OUTLINE, top, bottom, SIZE[1]);
    pen.clipped(OUTLINE, &|| match tier {
        Some(Tier::Tough) => {
            pen.fill(&repeated(0..6, |row| format!("M0 {}h360v42H0z", row * 84)), "#ffffff12");
            pen.stroke("M0 172H360M180 62a110 110 0 1 0 .1 0z", "#fff4", 2);
        }
        Some(Tier::Quiet) => {
            pen.fill(
                &repeated(0..20, |band| format!("M{} 0h20l-504 504h-20z", band * 44)),
                "#ffffff14",
            );
        }
        Some(Tier::Solid) => {
            let chevron = |row| format!("M0 {}l180 80 180-80v26l-180 80-180-80z", row * 60 - 90);
            pen.fill(&repeated(0..10, chevron), "#fff5");
        }
        Some(Tier::Strong) => rays(pen, "#fff5"),
        Some(Tier::Excellent) => {
            rays(pen, "#ffffff14");
            sparkles(pen, accent);
        }
        None => bunting(pen, look),
    });
    pen.stroke(BORDER, accent, 2);
}

fn repeated(range: std::ops::Range<i32>, shape: impl Fn(i32) -> String) -> String {
    range.map(shape).collect()
}

pub fn sparkles(pen: &Pen, colour: &str) {
    let stars = [(40, 140), (66, 232), (318, 118), (330, 196), (196, 34), (24, 196), (296, 88)];
    let star = |(x, y)| format!("M{x} {y}q1 8 9 9q-8 1-9 9q-1-8-9-9q8-1 9-9z");
    pen.fill(&stars.map(star).concat(), colour);
}

/// Beams from behind the player, to points along a square that is larger than the card.
pub fn rays(pen: &Pen, colour: &str) {
    let mut path = String::new();
    for step in (-240..240).step_by(80) {
        let back = -step;
        _ = write!(
            path,
            "M0 0L{step} -240h40zM0 0L{back} 240h-40zM0 0L240 {step}v40zM0 0L-240 {back}v-40z"
        );
    }
    pen.transformed([180, 172], 1.5, &|| pen.fill(&path, colour));
}

/// Pennants in the kit's colours.
fn bunting(pen: &Pen, look: &Look) {
    // The pennants hang from the straight part of the border, between its corners.
    for (x, colour) in (27..333).step_by(34).zip([look.shirt, look.trim].into_iter().cycle()) {
        let pennant = format!("M{x} 7h34l-17 27z");
        pen.fill(&pennant, &colour.to_string());
        pen.stroke(&pennant, "#1d3557", 1);
    }
}
