//! A large figure over its caption.

use leptos::prelude::*;

#[component]
pub fn Figure(value: String, #[prop(into)] caption: String) -> impl IntoView {
    view! { <p class="figure"><b>{value}</b> " " <small>{caption}</small></p> }
}
