//! Copies text, and falls back on showing it.

use super::{Button, Glyph};
use crate::browser::{share, task};
use crate::ui::prelude::*;

#[component]
pub fn CopyButton(label: &'static str, text: String) -> View {
    let t = use_text();
    let copied = RwSignal::new(None);
    let shown = text.clone();
    let copy = move || {
        let copying = share::copy(&text);
        task::spawn(async move { _ = copied.try_set(Some(copying.await)) });
    };
    let outcome = move || match copied.get() {
        None => View::empty(),
        Some(true) => t.copied.into_view(),
        Some(false) => view! {
            <label>
                {t.copy_by_hand}
                <textarea readonly rows="8" prop:value=shown.as_str() />
            </label>
        },
    };
    view! {
        <Button label glyph=Glyph::COPY on_press=copy />
        <div class="handed-over" role="status">{outcome}</div>
    }
}
