//! A player who came in a link.

use leptos::prelude::*;

use super::PlayerSheet;
use crate::browser::clock;
use crate::route::Route;
use crate::rules::player::Player;
use crate::save::{Look, Record, SavedPlayer, link};
use crate::ui::state::{use_router, use_saves, use_text};
use crate::ui::widgets::{Button, DeadEnd, Keyed, Link, Screen};

#[component]
pub fn SharedSheet(code: String) -> impl IntoView {
    let t = use_text();
    match link::player::read(&code) {
        Ok((player, look)) => view! {
            <Screen title=t.shared_sheet class="wide">
                <PlayerSheet player=player.clone() look />
                <div class="actions"><AddToSquad player look /></div>
            </Screen>
        }
        .into_any(),
        Err(error) => view! { <DeadEnd title=t.sheet reason=t.link_error(error) /> }.into_any(),
    }
}

#[component]
fn AddToSquad(player: Player, look: Look) -> impl IntoView {
    let (saves, router, t) = (use_saves(), use_router(), use_text());
    let player = StoredValue::new(player);
    let twin = move || {
        let (players, player) = (saves.players(), player.read_value());
        players.values().filter(|saved| saved.player == *player).map(|saved| saved.id).min()
    };
    let add = move |_| {
        let saved =
            SavedPlayer::new(saves.new_id(), player.get_value(), look, clock::now().seconds);
        router.go(Route::Sheet(saved.id));
        saves.change(|store| store.put(Record::Player(saved)));
    };
    let offer = move |twin| match twin {
        Some(id) => view! {
            <Link to=Route::Sheet(id) label=t.already_in_squad class="button primary" />
        }
        .into_any(),
        None => {
            view! { <Button label=t.add_to_squad class="button primary" on:click=add /> }.into_any()
        }
    };
    view! { <Keyed value=twin children=offer /> }
}
