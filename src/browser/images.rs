//! From a picked file to a small square photo.

use js_sys::{JsString, Promise, Reflect, Uint8Array};
use wasm_bindgen::prelude::*;
use wasm_bindgen_futures::JsFuture;
use web_sys::{File, HtmlCanvasElement, HtmlImageElement, Url};

use super::canvas;
use super::canvas::Pen;

pub const MAX_FILE_MB: u32 = 40;
pub const MAX_MEGAPIXELS: u32 = 120;

const MAX_PIXELS: u64 = MAX_MEGAPIXELS as u64 * 1_000_000;

/// The photo's side in pixels, and the maximum length of its data URL.
const SIDE: u16 = 480;
const MAX_LENGTH: u32 = 70_000;

#[derive(Clone, Copy, Debug, thiserror::Error)]
pub enum ImageError {
    #[error("the image is over {MAX_FILE_MB} MB or {MAX_MEGAPIXELS} megapixels")]
    TooLarge,
    #[error("the browser cannot read the file as an image")]
    NotAnImage,
}

/// The square of a picture that is kept. Each field is from 0 to 100.
#[derive(Clone, Copy, PartialEq, Eq)]
pub struct Frame {
    pub zoom: u16,
    pub across: u16,
    pub down: u16,
}

/// The URL of a file in memory. The browser keeps the file until this value is dropped.
struct BlobUrl(String);

impl BlobUrl {
    fn new(file: &File) -> Option<Self> {
        Url::create_object_url_with_blob(file).ok().map(Self)
    }

    fn as_str(&self) -> &str {
        &self.0
    }
}

impl Drop for BlobUrl {
    fn drop(&mut self) {
        _ = Url::revoke_object_url(&self.0);
    }
}

// web-sys's own binding would copy the photo into wasm memory.
#[wasm_bindgen]
extern "C" {
    type Encodable;
    #[wasm_bindgen(method, js_name = toDataURL, catch)]
    fn to_data_url(this: &Encodable, media_type: &str, quality: f64) -> Result<JsString, JsValue>;
}

/// Loads a file as an `<img>`, which applies the EXIF rotation. Drawing it drops the EXIF.
pub async fn open(file: &File) -> Result<HtmlImageElement, ImageError> {
    if file.size() > f64::from(MAX_FILE_MB) * 1e6 || declared_pixels(file).await > MAX_PIXELS {
        return Err(ImageError::TooLarge);
    }
    let url = BlobUrl::new(file).ok_or(ImageError::NotAnImage)?;
    let image = load(&url.as_str().into()).await.map_err(|_| ImageError::NotAnImage)?;
    match u64::from(image.natural_width()) * u64::from(image.natural_height()) {
        0 => Err(ImageError::NotAnImage),
        pixels if pixels > MAX_PIXELS => Err(ImageError::TooLarge),
        _ => Ok(image),
    }
}

/// The pixel count in the file's header, or 0. Browsers refuse a huge picture with no reason.
async fn declared_pixels(file: &File) -> u64 {
    const HEADER_BYTES: i32 = 256_000;
    let Ok(start) = file.slice_with_i32_and_i32(0, HEADER_BYTES) else { return 0 };
    let Ok(buffer) = JsFuture::from(start.array_buffer()).await else { return 0 };
    let size = imagesize::blob_size(&Uint8Array::new(&buffer).to_vec());
    size.map_or(0, |size| (size.width as u64).saturating_mul(size.height as u64))
}

pub async fn load(url: &JsString) -> Result<HtmlImageElement, JsValue> {
    let image = HtmlImageElement::new()?;
    let loading = Promise::new(&mut |resolve, reject| {
        image.set_onload(Some(&resolve));
        image.set_onerror(Some(&reject));
    });
    Reflect::set(&image, &"src".into(), url)?;
    JsFuture::from(loading).await.map(|_| image)
}

pub fn draw(image: &HtmlImageElement, frame: Frame, canvas: &HtmlCanvasElement) {
    let Some(pen) = Pen::new(canvas, [SIDE; 2], 1) else { return };
    let width = f64::from(image.natural_width());
    let height = f64::from(image.natural_height());
    let side = f64::from(SIDE);
    let scale = side / width.min(height) * (1.0 + f64::from(frame.zoom) * 0.03);
    let offset = |length: f64, per_cent: u16| (side - length * scale) * f64::from(per_cent) / 100.0;
    // JPEG has no transparency.
    pen.fill("M0 0H999V999H0z", "#fff");
    pen.image(
        image,
        [offset(width, frame.across), offset(height, frame.down), width * scale, height * scale],
    );
}

/// The framed square, as a data URL.
pub fn jpeg(image: &HtmlImageElement, frame: Frame) -> Option<JsString> {
    let canvas = canvas::create().ok()?;
    draw(image, frame, &canvas);
    let encode = |quality| as_jpeg(&canvas, quality).ok();
    let qualities = [0.85, 0.7, 0.5, 0.25, 0.05].into_iter();
    let photo = qualities.filter_map(encode).find(|photo| photo.length() <= MAX_LENGTH);
    canvas::resize(&canvas, canvas::EMPTY);
    photo
}

/// Encodes a canvas as a data URL. `toBlob` waits for an idle page, which can take seconds.
pub fn as_jpeg(canvas: &HtmlCanvasElement, quality: f64) -> Result<JsString, JsValue> {
    canvas.unchecked_ref::<Encodable>().to_data_url("image/jpeg", quality)
}
