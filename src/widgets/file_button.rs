//! A file field that looks like a button.

use leptos::prelude::*;
use web_sys::File;

use super::{Glyph, Icon};
use crate::browser::files;

#[component]
pub fn FileButton(
    name: &'static str,
    label: &'static str,
    glyph: Glyph,
    #[prop(optional)] accept: Option<&'static str>,
    #[prop(optional, into)] disabled: Signal<bool>,
    on_pick: Callback<File>,
) -> impl IntoView {
    let pick = move |event| {
        if let Some(file) = files::picked(&event) {
            on_pick.run(file);
        }
    };
    view! {
        <label class="button">
            <Icon glyph />
            {label}
            <input
                type="file"
                name=name
                accept=accept
                disabled=move || disabled.get()
                on:change=pick
            />
        </label>
    }
}
