//! The card's layout. Measures are in units of a 360 × 504 card.

use web_sys::HtmlImageElement;

use super::backdrop::Palette;
use super::{Subject, backdrop, frames, honours, portrait};
use crate::browser::canvas::{Align, Label, Pen};
use crate::features::player::text::PlayerText;
use crate::rules::name::Name;
use crate::rules::player::{BEST_RATING, Player, Tier};
use crate::widgets::text::APP_NAME;

pub const SIZE: [u16; 2] = [360, 504];

pub const fn label(align: Align, x: u16, baseline: u16, size: u16, max_width: u16) -> Label {
    Label { x, baseline, align, size, max_width }
}

pub fn paint(pen: &Pen, subject: &Subject, photo: Option<&HtmlImageElement>, t: &PlayerText) {
    let Subject { player, look, .. } = subject;
    let colours = paint_top(pen, subject, t);
    portrait::paint(pen, subject, photo, colours.plate);
    honours::paint(pen, subject.honours());
    name_plate(pen, player, &colours, t);
    if let Some(edition) = subject.club_side() {
        frames::edge_plate(pen, edition.overall().frame());
    }

    let rows = if look.extras.motto.is_some() { 3 } else { 4 };
    pen.fill(&rounded(18, 340, 324, 12 + rows * 30), colours.panel);
    attributes(pen, subject, rows, &colours, t);
    figures(pen, subject.figures(t), rows * 30, &colours);
    if let Some(motto) = &look.extras.motto {
        pen.text(&(t.quoted)(motto.as_str()), label(Align::Centre, 180, 463, 15, 320), colours.ink);
    }
    // A keepsake has its club at the top.
    if let Some(club) = look.extras.club.as_ref().filter(|_| !look.extras.keepsake) {
        pen.text(club.as_str(), label(Align::Left, 34, 487, 13, 225), colours.ink);
    }
    pen.text(APP_NAME, label(Align::Right, 326, 487, 11, 60), colours.ink);
}

/// Paints the background and the heading. Returns the colours for the rest of the card.
fn paint_top(pen: &Pen, subject: &Subject, t: &PlayerText) -> Palette {
    let Subject { player, look, .. } = subject;
    if let Some(edition) = subject.club_side() {
        let frame = edition.overall().frame();
        let colours = frames::palette(frame);
        frames::paint(pen, frame);
        let overall = edition.overall().to_string();
        pen.edged_text(&overall, label(Align::Left, 26, 86, 68, 112), colours.ink, colours.plate);
        rank(pen, (t.frames)(frame), frame as u8, &colours);
        return colours;
    }
    let tier = (!look.extras.keepsake).then(|| Tier::of(player.rating().overall));
    let colours = backdrop::palette(tier);
    backdrop::paint(pen, tier, look);
    if let Some(tier) = tier {
        rating(pen, player, &colours, t);
        rank(pen, (t.tiers)(tier), tier as u8, &colours);
    } else {
        let position = (t.positions)(player.build().position());
        let heading = look.extras.club.as_ref().map_or(position, Name::as_str);
        pen.text(heading, label(Align::Centre, 180, 68, 24, 310), colours.ink);
    }
    colours
}

fn rounded(x: u16, y: u16, width: u16, height: u16) -> String {
    let width = width - 20;
    let height = height - 20;
    format!(
        "M{} {y}h{width}q10 0 10 10v{height}q0 10-10 10h-{width}q-10 0-10-10v-{height}q0-10 10-10z",
        x + 10
    )
}

/// A bar of `width` units, filled to `value` out of `most`.
fn bar(pen: &Pen, [x, y, width]: [u16; 3], [value, most]: [u16; 2], colours: &Palette) {
    let filled = u32::from(width) * u32::from(value.min(most)) / u32::from(most);
    pen.fill(&format!("M{x} {y}h{width}v5h-{width}z"), "#8886");
    pen.fill(&format!("M{x} {y}h{filled}v5h-{filled}z"), colours.accent);
}

/// Paints the rating. The bar ends at the best possible rating, not at 100.
fn rating(pen: &Pen, player: &Player, colours: &Palette, t: &PlayerText) {
    let overall = player.rating().overall;
    pen.text(&t.common.tenths(overall), label(Align::Left, 22, 64, 50, 112), colours.ink);
    pen.text("/ 100", label(Align::Left, 134, 64, 13, 44), colours.ink);
    bar(pen, [23, 72, 108], [overall.0, BEST_RATING.0], colours);
    pen.text(
        &format!("max {}", t.common.tenths(BEST_RATING)),
        label(Align::Left, 23, 91, 12, 80),
        colours.ink,
    );
}

/// Paints the name of the tier or of the frame, over five pips. `index` counts from 0.
fn rank(pen: &Pen, name: &str, index: u8, colours: &Palette) {
    pen.text(name, label(Align::Right, 332, 50, 24, 112), colours.ink);
    for (pip, x) in (0..5).zip((261..).step_by(16)) {
        let colour = if pip <= index { colours.accent } else { "#8886" };
        pen.fill(&format!("M{x} 58l7 7-7 7-7-7z"), colour);
    }
}

fn name_plate(pen: &Pen, player: &Player, colours: &Palette, t: &PlayerText) {
    pen.fill("M10 268H350V334H10z", colours.plate);
    pen.text(player.identity().name(), label(Align::Centre, 180, 300, 32, 320), "#fff");
    let position = (t.positions)(player.build().position());
    let style = (t.styles)(player.style());
    let age = player.identity().age().map(t.years);
    let parts = [(!style.starts_with(position)).then_some(position), Some(style), age.as_deref()];
    let role = parts.into_iter().flatten().collect::<Vec<_>>().join(" · ");
    pen.text(&role, label(Align::Centre, 180, 323, 14, 320), colours.on_plate);
}

fn attributes(pen: &Pen, subject: &Subject, rows: u16, colours: &Palette, t: &PlayerText) {
    let build = subject.build();
    for (row, attribute) in (0..rows).zip(subject.listed()) {
        let baseline = 362 + row * 30;
        let value = build.value(attribute);
        pen.text((t.attributes)(attribute), label(Align::Left, 30, baseline, 15, 130), colours.ink);
        pen.text(&value.to_string(), label(Align::Right, 206, baseline + 8, 22, 40), colours.ink);
        bar(pen, [30, baseline + 4, 130], [value, 100], colours);
    }
}

/// Paints each figure over its unit, centred in a column of `height` units.
fn figures(pen: &Pen, figures: Vec<(u16, &str)>, height: u16, colours: &Palette) {
    pen.stroke(&format!("M218 352v{}", height - 12), "#8888", 1);
    let count = u16::try_from(figures.len()).unwrap_or(1);
    let (size, step) = match count {
        0 | 1 => (44, 60),
        2 => (28, height / 2),
        _ => (height / 5, height / count),
    };
    let first = 346 + (height - step * count) / 2 + step / 2;
    for ((figure, unit), middle) in figures.into_iter().zip((first..).step_by(step.into())) {
        let baseline = middle + size / 3 - 6;
        pen.text(&figure.to_string(), label(Align::Centre, 280, baseline, size, 110), colours.ink);
        pen.text(unit, label(Align::Centre, 280, baseline + 12, 12, 112), colours.ink);
    }
}
