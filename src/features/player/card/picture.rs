//! A card as a picture for paper.

use js_sys::JsString;

use super::paint;
use crate::browser::canvas::Pen;
use crate::browser::{canvas, images};
use crate::features::player::records::Look;
use crate::features::player::text::PlayerText;
use crate::rules::player::Player;

/// 363 dpi on a card of 63 × 88 mm.
const PIXELS: [u16; 2] = [900, 1260];

pub struct Picture {
    /// A data URL, which stays out of wasm memory.
    pub url: JsString,
    /// The card has a photo that could not be read, and shows its shirt instead.
    pub lacks_photo: bool,
}

/// `None` if the browser would not draw it.
pub async fn picture(player: &Player, look: &Look, t: &PlayerText) -> Option<Picture> {
    let photo = match look.photo {
        Some(id) => super::load_photo(id).await,
        None => None,
    };
    let canvas = canvas::create().ok()?;
    let pen = Pen::new(&canvas, PIXELS, 1)?;
    // JPEG has no transparency, and the card's corners are round.
    pen.fill("M0 0H9999V9999H0z", "#fff");
    let scale = f64::from(PIXELS[0]) / f64::from(paint::SIZE[0]);
    pen.placed([0, 0], scale, &|| paint::paint(&pen, player, look, photo.as_ref(), t));
    let url = images::as_jpeg(&canvas, 0.85);
    canvas::resize(&canvas, canvas::EMPTY);
    Some(Picture { url: url.ok()?, lacks_photo: look.photo.is_some() && photo.is_none() })
}
