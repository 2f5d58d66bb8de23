//! A card as a JPEG for printing.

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
    /// The JPEG as a `File`, which the browser keeps outside the page's memory.
    pub jpeg: File,
    pub url: String,
    /// A small copy for the screen. Once decoded, it takes a ninth of the memory.
    pub thumbnail_url: String,
    /// Whether the card's photo could not be read, so that the picture shows the shirt instead.
    pub lacks_photo: bool,
}

impl Drop for Picture {
    fn drop(&mut self) {
        let urls = [take(&mut self.url), take(&mut self.thumbnail_url)];
        // Revoke the URLs later: an image may only just have begun to load them.
        let revoke = move || {
            for url in urls {
                _ = Url::revoke_object_url(&url);
            }
        };
        set_timeout(revoke, Duration::from_secs(10));
    }
}

/// Draws a card for printing. `None` if the browser refuses to draw it.
pub async fn picture(subject: &Subject, t: &PlayerText) -> Option<Picture> {
    let look = &subject.look;
    let photo = match look.photo {
        Some(id) => super::load_photo(id).await,
        None => None,
    };
    let draw = |pixels| draw(subject, photo.as_ref(), pixels, t);
    let jpeg = draw(PIXELS)?;
    let thumbnail = draw(THUMBNAIL_PIXELS)?;
    let lacks_photo = look.photo.is_some() && photo.is_none();
    // Free the photo's decoded pixels now, without waiting for the garbage collector.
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
    pen.transformed([0, 0], scale, &|| paint::paint(&pen, subject, photo, t));
    let url = images::as_jpeg(&canvas, 0.85);
    canvas::resize(&canvas, canvas::EMPTY);
    let bytes = BASE64.decode(String::from(url.ok()?).rsplit(',').next()?.as_bytes()).ok()?;
    files::of_bytes(&bytes, "card.jpg", "image/jpeg").ok()
}
