//! The root of the app: the contexts, the notices, and the screen of the address on show.
//!
//! Texts are plain strings, not signals, so a change of language rebuilds the screen. An erasure in
//! another tab also rebuilds it, to clear whatever was typed in this tab.
//!
//! A page translator replaces text nodes, and Leptos would go on updating the old ones. So text
//! that changes is set through `prop:textContent`.

mod loading;
mod notices;

use leptos::prelude::*;

use self::loading::{Loader, Loading};
use self::notices::Notices;
use crate::browser::page;
use crate::context::{Router, THEME, provide_contexts, use_language, use_router, use_saves};
use crate::features::home;
use crate::storage::Records;
use crate::widgets::{ConfirmDialog, Keyed, TapShield};

pub use self::loading::warm_up;

#[component]
pub fn App() -> impl IntoView {
    provide_contexts(home::open);
    let saves = use_saves();
    let router = use_router();
    let language = use_language();
    let loader = Loader::start();
    Effect::new(move || {
        page::set_root_attribute("data-theme", saves.setting(THEME).into_str());
        page::set_root_attribute("lang", language.get().into_str());
    });
    view! {
        <Keyed value=move || (language.get(), saves.erasures()) let:_changed>
            <Notices advice=loader.advice />
            <Keyed value=move || router.page_number() let:_number>{screen(router, loader)}</Keyed>
            <ConfirmDialog />
        </Keyed>
        <TapShield />
    }
}

fn screen(router: Router, loader: Loader) -> Option<AnyView> {
    if router.is_loaded() {
        loader.take_over_from_shell();
        router.view()
    } else {
        let chunk = router.route().chunk()?;
        Some(view! { <Loading chunk loader /> }.into_any())
    }
}
