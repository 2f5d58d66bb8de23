//! A link as a QR code, large enough for a room.

use leptos::html;
use leptos::prelude::*;
use qrcodegen::{QrCode, QrCodeEcc};

use super::text::use_text;
use super::{Button, Glyph, use_canvas};
use crate::browser::canvas::Pen;
use crate::browser::styles;
use crate::context::{start_once, use_router};

/// The standard asks for this many empty modules on each side.
const QUIET_ZONE: u16 = 4;
const PIXELS_A_MODULE: u16 = 8;

/// Opens the code full screen. Back closes it.
#[component]
pub fn QrButton(
    #[prop(into)] link: Signal<String>,
    #[prop(optional)] label: Option<&'static str>,
) -> impl IntoView {
    let router = use_router();
    let is_open = RwSignal::new(false);
    let open = move |_| {
        is_open.set(true);
        router.open_overlay(is_open);
    };
    view! {
        <Button label=label.unwrap_or(use_text().qr_code) glyph=Glyph::QR_CODE on:click=open />
        <Show when=move || is_open.get()><QrDialog link=link.get_untracked() /></Show>
    }
}

#[component]
fn QrDialog(link: String) -> impl IntoView {
    let router = use_router();
    let t = use_text();
    let element = NodeRef::<html::Dialog>::new();
    element.on_load(|element| _ = element.show_modal());
    view! {
        <dialog node_ref=element class="qr" aria-label=t.qr_code on:close=move |_| router.close_overlay()>
            <QrPicture link />
            <Button label=t.close on:click=move |_| _ = element.get().map(|dialog| dialog.close()) />
        </dialog>
    }
}

/// The QR code is drawn on a canvas, since a browser that forces dark colours repaints an SVG.
#[component]
pub fn QrPicture(link: String) -> impl IntoView {
    start_once("qr code", || styles::adopt(include_str!("../../style/widgets/qr-code.css")));
    let t = use_text();
    let canvas = NodeRef::<html::Canvas>::new();
    let Ok(code) = QrCode::encode_text(&link, QrCodeEcc::Low) else {
        return view! { <p class="alert" role="alert">{t.too_long_for_qr}</p> }.into_any();
    };
    let pixels_lost = use_canvas(canvas);
    Effect::new(move |_| {
        pixels_lost.track();
        let side = u16::try_from(code.size()).ok()? + 2 * QUIET_ZONE;
        let pen = Pen::new(&canvas.get()?, [side; 2], PIXELS_A_MODULE)?;
        pen.fill(&format!("M0 0H{side}V{side}H0z"), "#fff");
        pen.transformed([QUIET_ZONE; 2], 1.0, &|| pen.fill(&dark_modules(&code), "#000"));
        Some(())
    });
    view! { <canvas node_ref=canvas class="qr-code" role="img" aria-label=t.qr_code /> }.into_any()
}

fn dark_modules(code: &QrCode) -> String {
    let modules = (0..code.size()).flat_map(|y| (0..code.size()).map(move |x| (x, y)));
    let dark = modules.filter(|(x, y)| code.get_module(*x, *y));
    dark.map(|(x, y)| format!("M{x} {y}h1v1h-1z")).collect::<Vec<_>>().concat()
}
