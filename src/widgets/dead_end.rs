//! A screen for an address that leads to nothing, with the reason.

use leptos::prelude::*;

use super::text::use_text;
use super::{Link, Screen};
use crate::route::Route;

#[component]
pub fn DeadEnd(title: &'static str, reason: &'static str) -> impl IntoView {
    let t = use_text();
    view! {
        <Screen title>
            <p class="alert" role="alert">{reason}</p>
            <div class="actions">
                <Link to=Route::Home label=t.home class="button primary" />
            </div>
        </Screen>
    }
}
