//! The root of the app: the contexts, the notices, and the screen of the address on show.
//!
//! Words are plain strings and not signals: a change of language builds the screen again.
//!
//! A page translator replaces text nodes, and Leptos would go on updating the old ones. So text
//! that changes is set through `prop:textContent`.

mod download;
mod loading;
mod notices;

use leptos::prelude::*;

pub use self::loading::warm_up;
use self::loading::{Loading, load, load_for_home, load_urgent_pieces, take_over_from_shell};
use self::notices::Notices;
use crate::browser::page;
use crate::context::{
    PieceLoader, THEME, provide_contexts, use_language, use_pieces, use_router, use_saves,
};
use crate::features::home::Home;
use crate::route::{PieceName, Route};
use crate::storage::Records;
use crate::widgets::{ConfirmDialog, Keyed, TapShield};

#[component]
pub fn App() -> impl IntoView {
    provide_contexts();
    provide_context(PieceLoader {
        screen: loading_screen,
        load: |router, name| Box::pin(async move { _ = load(router, name).await }),
    });
    let (saves, router, language) = (use_saves(), use_router(), use_language());
    load_urgent_pieces(router);

    Effect::new(move || page::set_root_attribute("data-theme", saves.setting(THEME).into_str()));
    Effect::new(move || page::set_root_attribute("lang", language.get().into_str()));

    view! {
        <Keyed value=move || language.get() let:_language>
            <Notices />
            <Keyed value=move || router.visit() let:visit>
                {screen(visit.route)}
            </Keyed>
            <ConfirmDialog />
        </Keyed>
        <TapShield />
    }
}

fn screen(route: Route) -> AnyView {
    let piece = match route.piece().map(|name| use_pieces().loaded(name).ok_or(name)) {
        Some(Err(name)) => return loading_screen(name),
        Some(Ok(piece)) => Some(piece),
        None => None,
    };
    take_over_from_shell(use_router());
    if let Some(piece) = piece {
        return (piece.screen)(route);
    }
    load_for_home(use_router());
    view! { <Home /> }.into_any()
}

fn loading_screen(name: PieceName) -> AnyView {
    view! { <Loading name /> }.into_any()
}
