//! A game with one secret for a whole class: its host, its guests and the ranking of its replies.

pub mod commands;
pub mod records;
mod screens;
pub mod text;

use leptos::prelude::*;

use self::records::HIDE_NAMES;
use self::screens::Host;
use crate::browser::styles;
use crate::context::{Navigation, OpenPage, Page, lazy, start_once};
use crate::features::guess;
use crate::features::guess::commands::dismiss_guest;
use crate::route::Route;
use crate::storage::RecordKind;

lazy! {
    chunk = class;
    pub fn pages() -> OpenPage {
        |navigation| match navigation.route {
            Route::Host(_) => Some(open(navigation)),
            _ => guess::open_game(navigation),
        }
    }
}

fn open(Navigation { route, saves, .. }: Navigation) -> Page {
    guess::start();
    start_once("class", || {
        styles::adopt(include_str!("../../../style/screens/ranking.css"));
        styles::adopt(include_str!("../../../style/screens/class.css"));
    });
    if let Route::Host(Some(id)) = route {
        saves.change(|store| dismiss_guest(store, id));
    }
    let view = |route| {
        let id = if let Route::Host(id) = route { id } else { None };
        view! { <Host id /> }.into_any()
    };
    Page { route, view }
}

pub const KINDS: &[RecordKind] = &[RecordKind::setting(HIDE_NAMES)];
