//! Shares text through the share sheet or the clipboard, or else shows it to copy by hand.

use leptos::prelude::*;

use super::text::use_text;
use super::{Button, Glyph, QrButton};
use crate::browser::share::Shared;
use crate::browser::{history, page, share};
use crate::route::Route;

#[derive(Clone, Copy, PartialEq)]
enum Copied {
    Yes,
    /// The browser has no clipboard, or refused.
    ByHand,
}

#[component]
pub fn CopyButton(
    label: &'static str,
    #[prop(into)] text: Signal<String>,
    /// With a link, the button tries the share sheet first.
    #[prop(optional, into)]
    link: Option<Signal<String>>,
    #[prop(default = "button")] class: &'static str,
    /// Called once the text has gone to the share sheet or to the clipboard.
    #[prop(optional)]
    on_sent: Option<Callback<()>>,
) -> impl IntoView {
    let t = use_text();
    let report_sent = move || _ = on_sent.map(|on_sent| on_sent.try_run(()));
    let glyph = if link.is_some() { Glyph::SHARE } else { Glyph::COPY };
    let whole = move || match link {
        Some(link) => format!("{}\n{}", text.get(), link.get()),
        None => text.get(),
    };
    let hand_over = Action::new_local(move |(): &()| {
        let whole = untrack(whole);
        let sharing =
            link.and_then(|link| share::text(&text.get_untracked(), &link.get_untracked()));
        // Safari refuses a clipboard write made after an `await`.
        let copying = if sharing.is_none() { share::copy(&whole) } else { None };
        async move {
            let copying = match share::outcome(sharing).await {
                Shared::Done => {
                    report_sent();
                    return None;
                }
                Shared::Cancelled => return None,
                Shared::Refused => share::copy(&whole),
                Shared::Unavailable => copying,
            };
            let is_done = share::outcome(copying).await == Shared::Done;
            if is_done {
                report_sent();
            }
            Some(if is_done { Copied::Yes } else { Copied::ByHand })
        }
    });
    let copied = move || hand_over.value().get().flatten();
    let status = move || match copied() {
        None => "",
        Some(Copied::Yes) => t.copied,
        Some(Copied::ByHand) => t.copy_by_hand,
    };
    view! {
        <Button label glyph class on:click=move |_| _ = hand_over.dispatch_local(()) />
        <p class="status" role="status" prop:textContent=status></p>
        <Show when=move || copied() == Some(Copied::ByHand)>
            <textarea readonly rows="8" aria-label=t.copy_by_hand prop:value=whole />
        </Show>
    }
}

/// Buttons that share a link to `route` with `message`, or show its QR code. The link's text is
/// visible only if the browser can neither share nor copy.
#[component]
pub fn ShareLink(
    #[prop(into)] route: Signal<Route>,
    #[prop(into)] message: Signal<String>,
    label: &'static str,
    #[prop(optional)] on_sent: Option<Callback<()>>,
    #[prop(default = "button")] class: &'static str,
    #[prop(default = true)] has_qr_code: bool,
    #[prop(optional)] qr_label: Option<&'static str>,
) -> impl IntoView {
    let t = use_text();
    let link = Signal::derive(move || history::address_of(&route.read().href()));
    view! {
        <input
            type="text"
            class="share-link"
            readonly
            hidden=share::can_hand_over_text()
            data-testid="share-link"
            aria-label=t.link
            prop:value=move || link.get()
            on:focus=|event| page::select_text(&event)
        />
        <div class="row sharing">
            <CopyButton label text=message link class nostrip:on_sent=on_sent />
            {has_qr_code.then(|| view! { <QrButton link nostrip:label=qr_label /> })}
        </div>
    }
}
