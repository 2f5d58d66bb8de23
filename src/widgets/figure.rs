//! A large figure over its caption.

use leptos::prelude::*;

#[component]
pub fn Figure(value: String, #[prop(into)] caption: String) -> impl IntoView {
    view! {
        <p class="figure"><b prop:textContent=value></b> " " <small prop:textContent=caption></small></p>
    }
}
