//! A large figure over its caption.

use crate::ui::prelude::*;

#[component]
pub fn Figure(
    value: String,
    #[prop(into)] caption: String,
    #[prop(optional_no_strip)] test_id: Option<&'static str>,
) -> View {
    view! { <p class="figure" data-testid=test_id><b>{value}</b> " " <small>{caption}</small></p> }
}
