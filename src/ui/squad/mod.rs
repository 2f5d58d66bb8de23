//! The saved players, as cards.

mod bin;
mod comparison;
mod listing;
mod row;

pub use self::comparison::Comparison;

use std::rc::Rc;

use self::bin::Bin;
use self::listing::{Order, listing};
use self::row::{Picked, Row};
use crate::browser::events;
use crate::rules::Keyed;
use crate::save::{SavedPlayer, Setting};
use crate::ui::player::NewPlayerButton;
use crate::ui::prelude::*;
use crate::ui::widgets::{Button, Choice, Glyph, Icon, Screen, TextField, Typed};

/// Rows are built this many at a time, as the end of the list comes near.
const BATCH: usize = 12;

/// What the rows of one list share.
#[derive(Clone, Copy)]
struct Roster {
    players: Memo<Vec<SavedPlayer>>,
    batches: RwSignal<usize>,
    bin: Bin,
    picked: Picked,
}

#[component]
pub fn Squad() -> View {
    let app = use_app();
    let t = app.text();
    let players = memo(move || app.store().players());
    let roster = Roster {
        players,
        batches: RwSignal::new(1),
        bin: Bin::new(app),
        picked: Picked::new(app, players),
    };
    let search = RwSignal::new(String::new());
    let order = memo(move || app.store().setting(Setting::SquadOrder).unwrap_or_default());

    let listed = memo(move || {
        let order = Order::from_key(&order.get()).unwrap_or(Order::Recent);
        listing(&players.read(), &search.get(), order, t)
    });
    let count = move || listed.read().len();
    let list = move || {
        // A player may change without changing place.
        players.track();
        let listed = listed.get().into();
        untrack(|| batch(roster, listed, 0))
    };
    let typed = Typed::new(
        move || search.get(),
        move |text| {
            roster.batches.set(1);
            search.set(text);
        },
    );
    let filters = move || {
        let selection = app.chosen_setting(Setting::SquadOrder, Order::Recent);
        view! {
            <div class="filters">
                <TextField name="search" label=t.search typed mode="search" />
                <Choice name="order" legend=t.sort_by labels=&t.orders selection />
            </div>
            <p class="tally">
                <span role="status">{move || t.fill(t.player_count, &[&count()])}</span>
                {when(move || count() > 1, move || view! {
                    <small aria-hidden="true"><Icon glyph=Glyph::COMPARE /> {t.compare_hint}</small>
                })}
            </p>
            <div class="squad">{list}</div>
        }
    };
    let is_empty = move || players.read().is_empty();
    view! {
        <Screen title=t.squad class="wide">
            {when(is_empty, move || view! { <p class="muted">{t.squad_empty}</p> })}
            {when(move || !is_empty(), filters)}
            <div class="actions">
                {roster.bin}
                {roster.picked}
                <NewPlayerButton />
            </div>
        </Screen>
    }
}

/// One batch of rows, then a place for the next. Adding a batch leaves the earlier ones alone.
fn batch(roster: Roster, listed: Rc<[usize]>, index: usize) -> View {
    let Roster { players, batches, bin, picked } = roster;
    let row = |place: &usize| {
        players
            .read()
            .get(*place)
            .cloned()
            .map(|saved| view! { <Row saved bin picked /> })
            .into_view()
    };
    let rows: View = listed.iter().skip(index * BATCH).take(BATCH).map(row).collect();
    if listed.len() > (index + 1) * BATCH {
        let is_wanted = move || batches.get() > index + 1;
        let next = move || {
            if is_wanted() { batch(roster, Rc::clone(&listed), index + 1) } else { more(batches) }
        };
        rows.push(keyed(move || is_wanted().to_string(), next));
    }
    rows
}

fn more(batches: RwSignal<usize>) -> View {
    let show_more = move || *batches.write() += 1;
    let button =
        view! { <Button label=use_text().show_more class="button more" on_press=show_more /> };
    events::on_visibility(&button.first_element(), move |is_near| {
        if is_near {
            show_more();
        }
    });
    button
}
