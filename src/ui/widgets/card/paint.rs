//! The card's design: a floodlit pitch in a frame of the tier's metal, with the player in the
//! centre circle. Measures are in units of a 360 × 504 card.

use strum::IntoEnumIterator;
use web_sys::HtmlImageElement;

use super::radar;
use crate::browser::canvas::{Label, Pen};
use crate::rules::player::{Group, Player, Tier};
use crate::save::Look;
use crate::text::{APP_NAME, Text};

pub const SIZE: [u16; 2] = [360, 504];

const FRAME: &str = "M0 22Q0 0 22 0H338Q360 0 360 22V460L316 504H22Q0 504 0 482z";
const PITCH: &str = "M8 24Q8 8 24 8H336Q352 8 352 24V457L313 496H24Q8 496 8 480z";
const MOWING: &str = "M0 0H360V42H0zM0 84H360v42H0zM0 168H360v42H0zM0 252H360v42H0z";
const CENTRE_CIRCLE: &str = "M180 84a88 88 0 1 0 .1 0z";
const SHIRT: &str = "M156 116L112 138l13 34 19-7v69h72V165l19 7 13-34-44-22a24 15 0 0 1-48 0z";
const SLEEVES: &str = "M141 123L112 138l13 34 19-7zM219 123l29 15-13 34-19-7zM144 226h72v8H144z";

const CHALK: &str = "#f1f7ee";
const FAINT_CHALK: &str = "#f1f7ee40";
const MUTED: &str = "#b9cfc0";

/// The bright and the deep tone of each tier's metal.
fn metal_of(tier: Tier) -> [&'static str; 2] {
    match tier {
        Tier::Tough => ["#b8c4bc", "#56655c"],
        Tier::Quiet => ["#f0b183", "#8a4f2a"],
        Tier::Solid => ["#e9f1f7", "#7c8f9e"],
        Tier::Strong => ["#ffde70", "#a87612"],
        Tier::Excellent => ["#c9f94b", "#19b9a2"],
    }
}

const fn label(align: &'static str, x: u16, baseline: u16, size: u16, max_width: u16) -> Label {
    Label { x, baseline, align, size, max_width }
}

pub fn paint(pen: &Pen, player: &Player, look: Look, photo: Option<&HtmlImageElement>, t: &Text) {
    let rating = player.rating();
    let tier = Tier::of(rating.overall);
    let [bright, deep] = metal_of(tier);
    pen.fade(FRAME, bright, deep, SIZE[1]);
    pen.fade(PITCH, "#1b5636", "#05110b", 400);
    pen.within(PITCH, &|| pen.fill(MOWING, "#ffffff08"));
    pen.stroke("M8 172H352", FAINT_CHALK, 2);

    pen.text(&t.tenths(rating.overall), label("left", 24, 70, 58, 150), bright);
    pen.text("/ 100", label("left", 26, 92, 15, 60), MUTED);
    pen.text((t.tiers)(tier), label("right", 336, 42, 19, 140), bright);
    for (rank, x) in Tier::iter().zip((264..).step_by(16)) {
        let pip = format!("M{x} 54l7 7-7 7-7-7z");
        pen.fill(&pip, if rank <= tier { bright } else { FAINT_CHALK });
    }

    portrait(pen, player, look, photo, bright);
    identity(pen, player, bright, t);
    attributes(pen, player, bright, t);
    pen.text(APP_NAME, label("right", 306, 483, 12, 100), MUTED);
}

fn portrait(pen: &Pen, player: &Player, look: Look, photo: Option<&HtmlImageElement>, metal: &str) {
    pen.fill(CENTRE_CIRCLE, "#0d2c1b");
    if let Some(photo) = photo {
        pen.within(CENTRE_CIRCLE, &|| pen.image(photo, [92.0, 84.0, 176.0, 176.0]));
    } else {
        pen.fill(SHIRT, &look.shirt.to_string());
        pen.fill(SLEEVES, &look.trim.to_string());
        pen.stroke(SHIRT, CHALK, 2);
        let ink = if look.shirt.is_light() { "#0c2115" } else { "#fff" };
        pen.text(&player.identity.number().to_string(), label("center", 180, 198, 52, 62), ink);
    }
    pen.stroke(CENTRE_CIRCLE, metal, 3);
}

fn identity(pen: &Pen, player: &Player, metal: &str, t: &Text) {
    let who = &player.identity;
    for (x, figure, caption) in [(50, who.number(), t.number), (310, who.age(), t.age)] {
        pen.text(&figure.to_string(), label("center", x, 162, 28, 70), CHALK);
        pen.text(caption, label("center", x, 191, 13, 70), MUTED);
    }
    pen.text(who.name(), label("center", 180, 298, 34, 320), CHALK);
    let role =
        format!("{} · {}", (t.positions)(player.build.position()), (t.styles)(player.style()));
    pen.text(&role, label("center", 180, 324, 16, 320), metal);
}

fn attributes(pen: &Pen, player: &Player, metal: &str, t: &Text) {
    const RADIUS: i32 = 700;
    pen.in_tenths_from([104, 412], &|| {
        let shape = radar::outline(player.build.values(), RADIUS);
        pen.stroke(&radar::grid(RADIUS), FAINT_CHALK, 10);
        pen.fill(&shape, &format!("{metal}66"));
        pen.stroke(&shape, metal, 20);
    });
    let corners = [(168, 354), (168, 478), (40, 478), (40, 354)];
    let means = player.rating().means;
    for ((group, (x, y)), baseline) in Group::iter().zip(corners).zip((368..).step_by(29)) {
        pen.text((t.groups_short)(group), label("center", x, y, 10, 40), MUTED);
        pen.text((t.groups_short)(group), label("left", 214, baseline, 16, 50), MUTED);
        pen.text(&t.tenths(means[group]), label("right", 330, baseline, 24, 64), CHALK);
    }
}
