//! A card as a picture for paper.

use std::mem::take;
use std::time::Duration;

use data_encoding::BASE64;
use leptos::prelude::set_timeout;
use web_sys::{File, HtmlImageElement, Url};

use super::{Subject, paint};
use crate::browser::canvas::Pen;
use crate::browser::{canvas, files, images};
use crate::features::player::text::PlayerText;

/// 302 dpi on a card of 63 × 88 mm.
pub const PIXELS: [u16; 2] = [750, 1050];
const THUMBNAIL_PIXELS: [u16; 2] = [250, 350];

pub struct Picture {
    /// The browser keeps it outside the page's memory.
    pub jpeg: File,
    pub url: String,
    /// For the screen. Decoded, it takes a ninth of the memory.
    pub thumbnail_url: String,
    /// The card has a photo that could not be read, and shows its shirt instead.
    pub lacks_photo: bool,
}

impl Drop for Picture {
    fn drop(&mut self) {
        let urls = [take(&mut self.url), take(&mut self.thumbnail_url)];
        // An image may only just have begun to load one.
        let revoke = move || {
            for url in urls {
                _ = Url::revoke_object_url(&url);
            }
        };
        set_timeout(revoke, Duration::from_secs(10));
    }
}

/// `None` if the browser would not draw it.
pub async fn picture(subject: &Subject, t: &PlayerText) -> Option<Picture> {
    let look = &subject.look;
    let photo = match look.photo {
        Some(id) => super::load_photo(id).await,
        None => None,
    };
    let draw = |pixels| draw(subject, photo.as_ref(), pixels, t);
    let (jpeg, thumbnail) = (draw(PIXELS)?, draw(THUMBNAIL_PIXELS)?);
    let lacks_photo = look.photo.is_some() && photo.is_none();
    // Its decoded pixels would otherwise wait for the garbage collector.
    _ = photo.map(|photo| photo.remove_attribute("src"));
    let [url, thumbnail_url] =
        [&jpeg, &thumbnail].map(|file| Url::create_object_url_with_blob(file).ok());
    Some(Picture { url: url?, thumbnail_url: thumbnail_url?, jpeg, lacks_photo })
}

fn draw(
    subject: &Subject,
    photo: Option<&HtmlImageElement>,
    pixels: [u16; 2],
    t: &PlayerText,
) -> Option<File> {
    let canvas = canvas::create().ok()?;
    let pen = Pen::new(&canvas, pixels, 1)?;
    // JPEG has no transparency, and the card's corners are round.
    pen.fill("M0 0H9999V9999H0z", "#fff");
    let scale = f64::from(pixels[0]) / f64::from(paint::SIZE[0]);
    pen.placed([0, 0], scale, &|| paint::paint(&pen, subject, photo, t));
    let url = images::as_jpeg(&canvas, 0.85);
    canvas::resize(&canvas, canvas::EMPTY);
    let bytes = BASE64.decode(String::from(url.ok()?).rsplit(',').next()?.as_bytes()).ok()?;
    files::of_bytes(&bytes, "card.jpg", "image/jpeg").ok()
}
