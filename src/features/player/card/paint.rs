//! The card's layout. Measures are in units of a 360 × 504 card.

use web_sys::HtmlImageElement;

use super::backdrop::Palette;
use super::{Subject, backdrop, honours, shirt};
use crate::browser::canvas::{Align, Label, Pen};
use crate::features::player::records::Look;
use crate::features::player::text::PlayerText;
use crate::rules::player::{BEST_RATING, Player, Tier};
use crate::widgets::text::APP_NAME;

pub const SIZE: [u16; 2] = [360, 504];

const PHOTO: &str = "M180 84a88 88 0 1 0 .1 0z";

pub const fn label(align: Align, x: u16, baseline: u16, size: u16, max_width: u16) -> Label {
    Label { x, baseline, align, size, max_width }
}

pub fn paint(
    pen: &Pen,
    Subject { player, look, honours }: &Subject,
    photo: Option<&HtmlImageElement>,
    t: &PlayerText,
) {
    let tier = (!look.extras.keepsake).then(|| Tier::of(player.rating().overall));
    let colours = backdrop::palette(tier);
    backdrop::paint(pen, tier, look);

    // A keepsake has the club at the top. Other cards have the rating there, and the club below.
    let club = look.extras.club.as_ref().map(crate::rules::name::Name::as_str);
    if let Some(tier) = tier {
        rating(pen, player, tier, &colours, t);
        pen.text(club.unwrap_or(""), label(Align::Left, 22, 487, 13, 245), colours.ink);
    } else {
        let heading = club.unwrap_or((t.positions)(player.build().position()));
        pen.text(heading, label(Align::Centre, 180, 68, 24, 310), colours.ink);
    }
    portrait(pen, player, look, photo, &colours);
    honours::paint(pen, *honours);
    name_plate(pen, player, &colours, t);

    let rows = if look.extras.motto.is_some() { 3 } else { 4 };
    pen.fill(&rounded(18, 340, 324, 12 + rows * 30), colours.panel);
    best_attributes(pen, player, rows, &colours, t);
    season(pen, player, rows * 30, &colours, t);
    if let Some(motto) = &look.extras.motto {
        pen.text(&(t.quoted)(motto.as_str()), label(Align::Centre, 180, 463, 15, 320), colours.ink);
    }
    pen.text(APP_NAME, label(Align::Right, 338, 487, 11, 70), colours.ink);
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

/// Paints the rating and the tier. The bar ends at the best possible rating, not at 100.
fn rating(pen: &Pen, player: &Player, tier: Tier, colours: &Palette, t: &PlayerText) {
    let overall = player.rating().overall;
    pen.text(&t.common.tenths(overall), label(Align::Left, 22, 64, 50, 112), colours.ink);
    pen.text("/ 100", label(Align::Left, 134, 64, 13, 44), colours.ink);
    bar(pen, [23, 72, 108], [overall.0, BEST_RATING.0], colours);
    pen.text(
        &format!("max {}", t.common.tenths(BEST_RATING)),
        label(Align::Left, 23, 91, 12, 80),
        colours.ink,
    );
    pen.text((t.tiers)(tier), label(Align::Right, 338, 44, 24, 140), colours.ink);
    for (rank, x) in (0..5).zip((266..).step_by(16)) {
        pen.fill(
            &format!("M{x} 54l7 7-7 7-7-7z"),
            if rank <= tier as u8 { colours.accent } else { "#8886" },
        );
    }
}

/// Paints the shirt with its number, or else the photo with a small shirt beside it.
fn portrait(
    pen: &Pen,
    player: &Player,
    look: &Look,
    photo: Option<&HtmlImageElement>,
    colours: &Palette,
) {
    let shirt = || shirt::paint(pen, look, player.identity().number(), colours.plate);
    let Some(photo) = photo else { return pen.transformed([180, 177], 1.4, &shirt) };
    pen.stroke(PHOTO, &look.trim.to_string(), 14);
    pen.stroke(PHOTO, &look.shirt.to_string(), 8);
    pen.clipped(PHOTO, &|| pen.image(photo, [92.0, 84.0, 176.0, 176.0]));
    pen.transformed([284, 224], 0.62, &shirt);
}

fn name_plate(pen: &Pen, player: &Player, colours: &Palette, t: &PlayerText) {
    pen.fill("M8 268H352V334H8z", colours.plate);
    pen.text(player.identity().name(), label(Align::Centre, 180, 300, 32, 320), "#fff");
    let position = (t.positions)(player.build().position());
    let style = (t.styles)(player.style());
    let age = player.identity().age().map(t.years);
    let parts = [(!style.starts_with(position)).then_some(position), Some(style), age.as_deref()];
    let role = parts.into_iter().flatten().collect::<Vec<_>>().join(" · ");
    pen.text(&role, label(Align::Centre, 180, 323, 14, 320), colours.on_plate);
}

fn best_attributes(pen: &Pen, player: &Player, rows: u16, colours: &Palette, t: &PlayerText) {
    for (row, attribute) in (0..rows).zip(player.build().best_first()) {
        let baseline = 362 + row * 30;
        let value = player.build().value(attribute);
        pen.text((t.attributes)(attribute), label(Align::Left, 30, baseline, 15, 130), colours.ink);
        pen.text(&value.to_string(), label(Align::Right, 206, baseline + 8, 22, 40), colours.ink);
        bar(pen, [30, baseline + 4, 130], [value, 100], colours);
    }
}

/// The figures that count in this position, centred in a column of `height` units.
fn season(pen: &Pen, player: &Player, height: u16, colours: &Palette, t: &PlayerText) {
    pen.stroke(&format!("M218 352v{}", height - 12), "#8888", 1);
    let figures = player.key_stats();
    let (size, step) = if figures.len() == 1 { (44, 60) } else { (28, height / 2) };
    let first = 346 + (height - step * u16::try_from(figures.len()).unwrap_or(1)) / 2 + step / 2;
    for ((stat, count), middle) in figures.into_iter().zip((first..).step_by(step.into())) {
        let baseline = middle + size / 3 - 6;
        pen.text(&count.to_string(), label(Align::Centre, 280, baseline, size, 110), colours.ink);
        pen.text(
            (t.stat_units)(stat, count.into()),
            label(Align::Centre, 280, baseline + 14, 12, 112),
            colours.ink,
        );
    }
}
