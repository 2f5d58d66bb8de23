//! A link as a QR code, large enough for a room.

use leptos::html;
use leptos::prelude::*;
use qrcodegen::{QrCode, QrCodeEcc};

use super::text::use_text;
use super::{Button, Glyph};

/// The standard asks for this many empty modules on each side.
const QUIET_ZONE: i32 = 4;

#[component]
pub fn QrButton(link: String) -> impl IntoView {
    let (t, is_open) = (use_text(), RwSignal::new(false));

    view! {
        <Button label=t.qr_code glyph=Glyph::QR_CODE on:click=move |_| is_open.set(true) />
        <Show when=move || is_open.get()><QrDialog link=link.clone() is_open /></Show>
    }
}

#[component]
fn QrDialog(link: String, is_open: RwSignal<bool>) -> impl IntoView {
    let (t, element) = (use_text(), NodeRef::<html::Dialog>::new());
    element.on_load(|element| _ = element.show_modal());
    let picture = match QrCode::encode_text(&link, QrCodeEcc::Low) {
        Ok(code) => {
            let (edge, side) = (-QUIET_ZONE, code.size() + 2 * QUIET_ZONE);
            view! {
                <svg role="img" aria-label=t.qr_code viewBox=format!("{edge} {edge} {side} {side}")>
                    <path d=dark_modules(&code) />
                </svg>
            }
            .into_any()
        }
        Err(_) => view! {
            <p class="alert" role="alert">
                {t.too_long_for_qr}
            </p>
        }
        .into_any(),
    };
    view! {
        <dialog
            node_ref=element
            class="qr"
            aria-label=t.qr_code
            on:close=move |_| is_open.set(false)
        >
            {picture}
            <Button
                label=t.close
                on:click=move |_| _ = element.get().map(|dialog| dialog.close())
            />
        </dialog>
    }
}

fn dark_modules(code: &QrCode) -> String {
    let modules = (0..code.size()).flat_map(|y| (0..code.size()).map(move |x| (x, y)));
    let dark = modules.filter(|(x, y)| code.get_module(*x, *y));
    dark.map(|(x, y)| format!("M{x} {y}h1v1h-1z")).collect::<Vec<_>>().concat()
}
