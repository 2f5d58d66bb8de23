//! Checks that a canvas can be read back. Fingerprinting protection scrambles the pixels, and a
//! browser short of memory drops them.

use wasm_bindgen::{JsCast, JsValue};
use web_sys::{CanvasRenderingContext2d, HtmlCanvasElement, Url};

use super::canvas::Pen;
use super::{canvas, images};

const SIDE: u16 = 16;
const COLOUR: [u8; 4] = [0x20, 0x80, 0xc0, 0xff];

/// Some browsers add a little noise, which no eye can see.
const TOLERANCE: u8 = 16;

/// Whether a plain square keeps its colour when encoded as a data URL and as a blob.
pub async fn survive_encoding() -> bool {
    probe().await.unwrap_or(false)
}

async fn probe() -> Result<bool, JsValue> {
    let square = canvas::create()?;
    let pen = Pen::new(&square, [SIDE; 2], 1).ok_or(JsValue::NULL)?;
    pen.fill("M0 0H99V99H0z", "#2080c0");
    let from_data_url = images::load(&square.to_data_url()?.into()).await?;
    let blob_url =
        Url::create_object_url_with_blob(&canvas::encode(&square, "", "image/png").await?.into())?;
    let from_blob = images::load(&blob_url.as_str().into()).await;
    Url::revoke_object_url(&blob_url)?;

    for image in [from_data_url, from_blob?] {
        let pen = Pen::new(&square, [SIDE; 2], 1).ok_or(JsValue::NULL)?;
        pen.image(&image, [0.0, 0.0, SIDE.into(), SIDE.into()]);
        let channels = read(&square, [0, 0], SIDE)?.into_iter().zip(COLOUR.into_iter().cycle());
        if channels.map(|(seen, drawn)| seen.abs_diff(drawn)).any(|error| error > TOLERANCE) {
            return Ok(false);
        }
    }
    Ok(true)
}

/// Whether the middle of a canvas is transparent.
pub fn is_blank(canvas: &HtmlCanvasElement) -> bool {
    let middle = read(canvas, [canvas.width() / 2, canvas.height() / 2], 1);
    middle.is_ok_and(|pixel| pixel.last() == Some(&0)) || canvas.width() == 0
}

fn read(canvas: &HtmlCanvasElement, [x, y]: [u32; 2], side: u16) -> Result<Vec<u8>, JsValue> {
    let context: CanvasRenderingContext2d =
        canvas.get_context("2d")?.ok_or(JsValue::NULL)?.unchecked_into();
    Ok(context.get_image_data(x.into(), y.into(), side.into(), side.into())?.data().0)
}
