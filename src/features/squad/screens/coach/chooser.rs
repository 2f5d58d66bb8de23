//! Which players a command is for: all of them, at first.

use std::collections::HashSet;

use leptos::prelude::*;

use crate::context::use_saves;
use crate::features::player::records::{PlayerQueries, SavedPlayer};
use crate::features::squad::text::use_text;
use crate::storage::Id;
use crate::widgets::{Button, Checkbox};

#[derive(Clone, Copy)]
pub struct Selection {
    squad: Memo<Vec<SavedPlayer>>,
    left_out: RwSignal<HashSet<Id>>,
    /// By shirt number.
    pub chosen: Memo<Vec<SavedPlayer>>,
}

impl Selection {
    pub fn new() -> Self {
        let saves = use_saves();
        let left_out = RwSignal::new(HashSet::new());
        let squad = Memo::new(move |_| saves.squad_by_number());
        let chosen = Memo::new(move |_| {
            let left_out = left_out.read();
            squad.read().iter().filter(|saved| !left_out.contains(&saved.id)).cloned().collect()
        });
        Self { squad, left_out, chosen }
    }
}

#[component]
pub fn Chooser(selection: Selection) -> impl IntoView {
    let words = use_text().roster;
    let Selection { squad, left_out, chosen } = selection;
    let is_open = RwSignal::new(false);
    let labels = move || {
        let label = |saved: &SavedPlayer| {
            (saved.id, saved.player.identity().number(), saved.player.identity().name().to_owned())
        };
        squad.read().iter().take_while(|_| is_open.get()).map(label).collect::<Vec<_>>()
    };
    let row = move |(id, number, name): (Id, u16, String)| {
        let on_change = Callback::new(move |is_chosen| {
            _ = if is_chosen { left_out.write().remove(&id) } else { left_out.write().insert(id) };
        });
        view! {
            <Checkbox
                name="player"
                checked=Signal::derive(move || !left_out.read().contains(&id))
                on_change
            >
                <small>{number}</small>
                <bdi>{name}</bdi>
            </Checkbox>
        }
    };
    view! {
        <details class="panel fold chooser" on:toggle=move |_| is_open.set(true)>
            <summary prop:textContent=move || (words
                .chosen)(chosen.read().len(), squad.read().len())></summary>
            <div class="row">
                <Button label=words.everyone on:click=move |_| left_out.write().clear() />
                <Button
                    label=words.no_one
                    on:click=move |_| {
                        left_out.set(squad.read().iter().map(|saved| saved.id).collect());
                    }
                />
            </div>
            <div class="pairs">
                <For each=labels key=Clone::clone children=row />
            </div>
        </details>
    }
}
