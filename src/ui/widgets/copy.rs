//! Hands text over: by the phone's share sheet, by the clipboard, or else on screen to select.

use super::{Button, Glyph};
use crate::browser::share::{self, Shared};
use crate::browser::{page, task};
use crate::route::Route;
use crate::ui::prelude::*;

#[component]
pub fn CopyButton(
    label: &'static str,
    text: String,
    /// With a link, the button tries the share sheet first.
    #[prop(optional)]
    link: Option<String>,
) -> View {
    let t = use_text();
    let glyph = if link.is_some() { Glyph::SHARE } else { Glyph::COPY };
    let whole = link.as_ref().map_or_else(|| text.clone(), |link| [&text, "\n", link].concat());
    let (shown, copied) = (whole.clone(), RwSignal::new(String::new()));
    let hand_over = move || {
        let sharing = link.as_ref().and_then(|link| share::text(&text, link));
        // Safari refuses a clipboard write made after an `await`.
        let copying = if sharing.is_none() { share::copy(&whole) } else { None };
        let whole = whole.clone();
        task::spawn(async move {
            let copying = match share::outcome(sharing).await {
                Shared::Done | Shared::Cancelled => return,
                Shared::Refused => share::copy(&whole),
                Shared::Unavailable => copying,
            };
            let done = share::outcome(copying).await == Shared::Done;
            copied.try_set(if done { t.copied } else { t.copy_by_hand }.to_owned());
        });
    };
    let by_hand = move || {
        view! { <textarea readonly rows="8" aria-label=t.copy_by_hand prop:value=shown.as_str() /> }
    };
    view! {
        <Button label glyph on_press=hand_over />
        <p class="handed-over" role="status">{move || copied.get()}</p>
        {when(move || copied.get() == t.copy_by_hand, by_hand)}
    }
}

/// A link to `route` that can be read, selected or shared along with `message`.
#[component]
pub fn ShareLink(route: Route, message: String) -> View {
    let t = use_text();
    let link = page::address_of(&route.href());
    view! {
        <input
            type="text"
            class="share-link"
            readonly
            data-testid="share-link"
            aria-label=t.link
            prop:value=link.as_str()
            on:focus=|event| page::select_text(&event)
        />
        <CopyButton label=t.share text=message link />
    }
}
