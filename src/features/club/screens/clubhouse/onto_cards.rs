//! The offer to replace the cards' figures with the figures of the season that has ended.

use leptos::prelude::*;

use crate::browser::clock;
use crate::context::{use_dialog, use_saves};
use crate::features::club::commands::{put_season_on_cards, take_season_off_cards};
use crate::features::club::records::{ReplacedFigures, card_of};
use crate::features::club::text::use_text;
use crate::features::player::records::{PlayerQueries, SavedPlayer};
use crate::rules::club::{Entrant, League};
use crate::rules::player::{Player, Stats};
use crate::storage::{Id, Records};
use crate::widgets::text::isolated;
use crate::widgets::{Button, Checkbox, Fold, Glyph, Keyed};

#[component]
pub fn OntoCards(club: Id, league: StoredValue<League>) -> impl IntoView {
    let saves = use_saves();
    let t = use_text();
    // Each card that played, paired with the same player holding the season's figures.
    let cards = Memo::new(move |_| {
        let league = league.read_value();
        let own = league.totals().iter().filter(|totals| totals.club == Entrant::OWN);
        let both = own.filter_map(|totals| {
            let card = saves.player(card_of(&totals.player)?)?;
            let updated = card.player.clone().with_stats(Stats::new(totals.stats).ok()?);
            Some((card, updated))
        });
        both.collect::<Vec<_>>()
    });
    let waiting = move || {
        let mut waiting = cards.get();
        waiting.retain(|(saved, updated)| saved.player != *updated);
        waiting
    };
    let status = move || {
        let cards = cards.read();
        let done = cards.iter().filter(|(saved, updated)| saved.player == *updated);
        let names: Vec<_> =
            done.map(|(saved, _)| isolated(&saved.player.identity().to_name())).collect();
        match names.len() {
            count if count == 0 || saves.is_losing_data() => String::new(),
            all if all == cards.len() => t.cards_updated.to_owned(),
            _ => (t.some_cards_updated)(&names.join(", ")),
        }
    };
    let offer = move |cards: Vec<_>| (!cards.is_empty()).then(|| view! { <Offer club cards /> });
    let undoable = move || {
        let is_undoable = |(saved, updated): &(SavedPlayer, Player)| {
            saved.player == *updated && saves.has::<ReplacedFigures>(saved.id)
        };
        cards.get().into_iter().filter(is_undoable).map(|(saved, _)| saved.id).collect::<Vec<_>>()
    };
    let undo = move |_| {
        let cards = undoable();
        saves.change(|store| take_season_off_cards(store, &cards, clock::now()));
    };
    view! {
        <Show when=move || !cards.read().is_empty()>
            <Fold title=t.onto_cards class="onto-cards">
                <div class="stack">
                    <small>{t.until_kick_off}</small>
                    <Keyed value=waiting children=offer />
                    <p class="status" role="status" prop:textContent=status></p>
                    <Show when=move || !undoable().is_empty()>
                        <Button label=t.take_off_cards glyph=Glyph::UNDO on:click=undo />
                    </Show>
                </div>
            </Fold>
        </Show>
    }
}

#[component]
fn Offer(club: Id, cards: Vec<(SavedPlayer, Player)>) -> impl IntoView {
    let saves = use_saves();
    let dialog = use_dialog();
    let t = use_text();
    let chosen = RwSignal::new(Vec::new());
    let row = move |(saved, updated): (SavedPlayer, Player)| {
        let SavedPlayer { id, player, look, .. } = saved;
        let choose = Callback::new(move |is_chosen: bool| {
            chosen.write().retain(|other| *other != id);
            if is_chosen {
                chosen.write().push(id);
            }
        });
        let [before, after] =
            [&player, &updated].map(|player| t.common.tenths(player.rating().overall));
        let figures = Some(t.player.figures_in_words(updated.stats().values()))
            .filter(|words| !words.is_empty());
        view! {
            <Checkbox
                name="card"
                checked=Signal::derive(move || chosen.read().contains(&id))
                on_change=choose
            >
                <span>
                    <bdi prop:textContent=player.identity().name().to_owned()></bdi>
                    <small prop:textContent=figures.unwrap_or_else(|| t.no_figures.to_owned())></small>
                </span>
                {(!look.extras.keepsake)
                    .then(|| view! { <b prop:textContent=format!("{before} → {after}")></b> })}
            </Checkbox>
        }
    };
    let ask = move |_| {
        let chosen = chosen.get();
        dialog.confirm(t.update_cards_question, t.update_cards, move || {
            saves.change(|store| put_season_on_cards(store, club, &chosen, clock::now()));
        });
    };
    view! {
            {cards.into_iter().map(row).collect_view()}
            <Button
                label=t.update_cards
                attr:disabled=move || chosen.read().is_empty()
                on:click=ask
            />
    }
}
