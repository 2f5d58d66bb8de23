//! The two checks, under one pair of links.

mod guessing;
mod marked_sheet;
mod paste;

use leptos::prelude::*;

use self::guessing::GuessingTest;
use self::paste::SheetCheck;
use super::text::use_text;
use crate::route::Route;
use crate::widgets::{Glyph, Icon, Link, Screen};

pub(super) fn screen(route: Route) -> AnyView {
    let t = use_text();
    let link = |to: Route, label: &'static str| {
        let current = (to == route).then_some("page");
        view! { <Link to label attr:aria-current=current /> }
    };
    let links = [link(Route::CheckSheet, t.creator), link(Route::CheckGuessing, t.guessing)];
    let check = match route {
        Route::CheckGuessing => view! { <GuessingTest /> }.into_any(),
        _ => view! { <SheetCheck /> }.into_any(),
    };
    view! {
        <Screen title=t.title class="wide checking">
            <nav class="row">{links}</nav>
            <div class="columns">{check}</div>
        </Screen>
    }
    .into_any()
}

/// The headline of a check. `value` is `right`, `wrong` or `unreadable`.
#[component]
fn CheckResult(value: &'static str, #[prop(into)] headline: String) -> impl IntoView {
    let glyph = match value {
        "right" => Glyph::CHECK,
        "wrong" => Glyph::CLOSE,
        _ => Glyph::HELP,
    };
    view! {
        <h2 class="check-result" tabindex="-1" data-testid="check-result" data-value=value>
            <Icon glyph /> <span prop:textContent=headline></span>
        </h2>
    }
}
