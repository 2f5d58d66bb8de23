//! A panel that opens on request.

use leptos::html::Details;
use leptos::prelude::*;

#[component]
pub fn Fold(
    title: &'static str,
    #[prop(optional)] class: &'static str,
    #[prop(optional)] node_ref: NodeRef<Details>,
    children: Children,
) -> impl IntoView {
    view! {
        <details node_ref=node_ref class=format!("panel fold {class}")>
            <summary>{title}</summary>
            {children()}
        </details>
    }
}
