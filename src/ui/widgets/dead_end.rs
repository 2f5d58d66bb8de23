//! A screen for an address that leads to nothing, with the reason.

use super::{Link, Screen};
use crate::route::Route;
use crate::ui::prelude::*;

#[component]
pub fn DeadEnd(title: &'static str, reason: &'static str) -> View {
    view! {
        <Screen title>
            <p class="alert" role="alert">{reason}</p>
            <div class="actions">
                <Link to=Route::Home label=use_text().home class="button primary" />
            </div>
        </Screen>
    }
}
