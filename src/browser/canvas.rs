//! Drawing in Canvas 2D. Safari drops fonts and images from an SVG turned into a PNG, so pictures
//! that can be saved are drawn this way. Shapes are SVG paths, and measures are whole units.

use js_sys::{Array, Promise};
use leptos::prelude::document;
use wasm_bindgen::{JsCast, JsValue};
use wasm_bindgen_futures::JsFuture;
use web_sys::{CanvasRenderingContext2d, File, HtmlCanvasElement, HtmlImageElement, Path2d};

use super::files;

/// The size of a canvas that holds no picture. It keeps a card's shape.
pub const EMPTY: [u16; 2] = [5, 7];

const SMALLEST_TEXT: u16 = 8;

pub struct Pen(CanvasRenderingContext2d);

#[derive(Clone, Copy)]
pub enum Align {
    Left,
    Centre,
    Right,
}

/// The position, alignment and size of a line of text.
#[derive(Clone, Copy)]
pub struct Label {
    pub x: u16,
    pub baseline: u16,
    pub align: Align,
    pub size: u16,
    /// Text wider than this is drawn in a smaller font.
    pub max_width: u16,
}

impl Pen {
    /// Clears the canvas, and gives it `width` × `height` units of `scale` pixels each.
    pub fn new(canvas: &HtmlCanvasElement, [width, height]: [u16; 2], scale: u16) -> Option<Self> {
        resize(canvas, [width * scale, height * scale]);
        let context: CanvasRenderingContext2d = canvas.get_context("2d").ok()??.unchecked_into();
        context.set_transform(scale.into(), 0.0, 0.0, scale.into(), 0.0, 0.0).ok()?;
        context.clear_rect(0.0, 0.0, width.into(), height.into());
        context.set_line_join("round");
        context.set_line_cap("round");
        _ = js_sys::Reflect::set(&context, &"imageSmoothingQuality".into(), &"high".into());
        Some(Self(context))
    }

    pub fn fill(&self, path: &str, colour: &str) {
        self.0.set_fill_style_str(colour);
        self.with_path(path, CanvasRenderingContext2d::fill_with_path_2d);
    }

    /// Fills from `top` at the top of the canvas to `bottom` at `height`.
    pub fn fill_gradient(&self, path: &str, top: &str, bottom: &str, height: u16) {
        let gradient = self.0.create_linear_gradient(0.0, 0.0, 0.0, height.into());
        _ = gradient.add_color_stop(0.0, top).and(gradient.add_color_stop(1.0, bottom));
        self.0.set_fill_style_canvas_gradient(&gradient);
        self.with_path(path, CanvasRenderingContext2d::fill_with_path_2d);
    }

    pub fn stroke(&self, path: &str, colour: &str, width: u16) {
        self.0.set_stroke_style_str(colour);
        self.0.set_line_width(width.into());
        self.with_path(path, CanvasRenderingContext2d::stroke_with_path);
    }

    /// Runs `draw`, clipped to `path`.
    pub fn clipped(&self, path: &str, draw: &dyn Fn()) {
        self.0.save();
        self.with_path(path, CanvasRenderingContext2d::clip_with_path_2d);
        draw();
        self.0.restore();
    }

    /// Runs `draw` with the origin moved to `[x, y]` and sizes multiplied by `scale`.
    pub fn transformed(&self, [x, y]: [u16; 2], scale: f64, draw: &dyn Fn()) {
        self.0.save();
        _ = self.0.transform(scale, 0.0, 0.0, scale, x.into(), y.into());
        draw();
        self.0.restore();
    }

    pub fn image(&self, image: &HtmlImageElement, [x, y, width, height]: [f64; 4]) {
        _ = self.0.draw_image_with_html_image_element_and_dw_and_dh(image, x, y, width, height);
    }

    pub fn text(&self, text: &str, label: Label, colour: &str) {
        self.set_type(text, label);
        self.0.set_fill_style_str(colour);
        _ = self.0.fill_text_with_max_width(
            text,
            label.x.into(),
            label.baseline.into(),
            label.max_width.into(),
        );
    }

    pub fn edged_text(&self, text: &str, label: Label, colour: &str, edge: &str) {
        self.set_type(text, label);
        self.0.set_stroke_style_str(edge);
        self.0.set_line_width(5.0);
        _ = self.0.stroke_text_with_max_width(
            text,
            label.x.into(),
            label.baseline.into(),
            label.max_width.into(),
        );
        self.text(text, label, colour);
    }

    fn set_type(&self, text: &str, Label { align, size, max_width, .. }: Label) {
        let set_size =
            |size| self.0.set_font(&format!("900 {size}px system-ui, Roboto, sans-serif"));
        set_size(size);
        let width = self.0.measure_text(text).map_or(0.0, |metrics| metrics.width());
        let fits = |smaller: &u16| width * f64::from(*smaller) <= f64::from(max_width * size);
        if !fits(&size) {
            // Text that is still too wide at the smallest size is squeezed.
            set_size((SMALLEST_TEXT..size).rev().find(fits).unwrap_or(SMALLEST_TEXT));
        }
        self.0.set_text_align(match align {
            Align::Left => "left",
            Align::Centre => "center",
            Align::Right => "right",
        });
    }

    fn with_path(&self, path: &str, apply: fn(&CanvasRenderingContext2d, &Path2d)) {
        if let Ok(path) = Path2d::new_with_path_string(path) {
            apply(&self.0, &path);
        }
    }
}

/// A canvas that is not in the page.
pub fn create() -> Result<HtmlCanvasElement, JsValue> {
    Ok(document().create_element("canvas")?.unchecked_into())
}

/// Resizes only if the size differs, since setting any size reallocates the pixels.
pub fn resize(canvas: &HtmlCanvasElement, size: [u16; 2]) {
    let [width, height] = size.map(u32::from);
    if canvas.width() != width || canvas.height() != height {
        canvas.set_width(width);
        canvas.set_height(height);
    }
}

pub async fn encode(
    canvas: &HtmlCanvasElement,
    name: &str,
    media_type: &str,
) -> Result<File, JsValue> {
    let encoding = Promise::new(&mut |resolve, reject| {
        if let Err(error) = canvas.to_blob_with_type(&resolve, media_type) {
            _ = reject.call1(&JsValue::NULL, &error);
        }
    });
    let blob = JsFuture::from(encoding).await?;
    if blob.is_null() { Err(blob) } else { files::file(&Array::of1(&blob), name, media_type) }
}
