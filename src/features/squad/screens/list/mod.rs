//! The saved players, as cards.

mod bin;
mod comparison;
mod listing;
mod picker;
mod radar;
mod remembered;
mod row;
mod tools;

use leptos::prelude::*;
use strum::IntoEnumIterator;

use self::bin::{Bin, RecentlyDeleted, UndoDelete};
pub use self::comparison::Comparison;
use self::listing::listed_rows;
use self::picker::{Picker, PickerNotice};
use self::remembered::{SquadView, use_squad_view};
use self::row::SquadRow;
use self::tools::{Tools, UndoImport};
use crate::browser::page;
use crate::context::use_saves;
use crate::features::player::buttons::NewPlayerButton;
use crate::features::player::records::PlayerQueries;
use crate::features::squad::commands::last_import;
use crate::features::squad::records::{SQUAD_ORDER, SquadOrder};
use crate::features::squad::text::use_text;
use crate::route::Route;
use crate::storage::Records;
use crate::widgets::{BATCH, Glyph, Icon, InputMode, Link, Screen, ShowMore, TextField};

/// A squad of this many players or fewer needs no search and no sorting.
const FEW: usize = 4;

#[component]
pub fn Squad() -> impl IntoView {
    let saves = use_saves();
    let t = use_text();
    let remembered = use_squad_view();
    let ids = move || untrack(|| saves.players().iter().map(|saved| saved.id).collect::<Vec<_>>());
    let mut left = remembered.get_value();
    if ids().iter().any(|id| left.players.binary_search(id).is_err()) {
        left = SquadView { deleted: left.deleted, ..SquadView::default() };
    }
    let bin = Bin::new(left.deleted);
    let picker = Picker::new();
    let search = RwSignal::new(left.search);
    let rows_wanted = RwSignal::new(left.rows.max(BATCH));
    on_cleanup(move || {
        remembered.set_value(SquadView {
            search: search.get_untracked(),
            players: ids(),
            rows: rows_wanted.get_untracked(),
            scroll: page::scroll(),
            deleted: bin.undoable.get_untracked(),
        });
    });
    let nobody = move || {
        view! {
            <p class="muted">{t.squad_empty}</p>
            <Link to=Route::Import label=t.roster.import glyph=Glyph::UPLOAD />
        }
    };
    view! {
        <Screen title=t.common.squad class="wide squad-screen" scroll=left.scroll>
            <UndoImport />
            <Show when=move || !saves.players().is_empty() fallback=nobody>
                <Tools />
                <PlayerList search rows_wanted bin picker />
            </Show>
            <RecentlyDeleted bin />
            <div class="actions">
                <UndoDelete bin />
                <PickerNotice picker />
                // A coach who has just imported a list came to print it.
                <Show when=move || last_import(&saves).is_some() fallback=|| view! { <NewPlayerButton /> }>
                    <div class="row">
                        <NewPlayerButton class="button" />
                        <Link to=Route::Print label=t.roster.print_title class="button primary" />
                    </div>
                </Show>
            </div>
        </Screen>
    }
}

#[component]
fn PlayerList(
    search: RwSignal<String>,
    rows_wanted: RwSignal<usize>,
    bin: Bin,
    picker: Picker,
) -> impl IntoView {
    let saves = use_saves();
    let t = use_text();
    let on_input = Callback::new(move |text| {
        rows_wanted.set(BATCH);
        search.set(text);
    });
    let order = move || saves.setting(SQUAD_ORDER);
    let listed = Memo::new(move |_| listed_rows(&saves, &search.read(), order(), t));
    let is_small = move || saves.players().len() <= FEW && search.read().is_empty();
    let count = Memo::new(move |_| listed.read().len());
    let rows = move || listed.read().iter().take(rows_wanted.get()).copied().collect::<Vec<_>>();
    let set_order = move |event| {
        let order = event_target_value(&event).parse().unwrap_or_default();
        saves.set(SQUAD_ORDER, order);
    };
    let option = move |each: SquadOrder| {
        let is_selected = move || order() == each;
        let label = (t.orders)(each);
        view! { <option value=each.into_str() prop:selected=is_selected>{label}</option> }
    };
    view! {
        <div class="filters" hidden=is_small>
            <TextField name="search" label=t.search value=search on_input mode=InputMode::Search />
            <div class="field">
                <label for="order">{t.sort_by}</label>
                <select id="order" name="order" on:change=set_order>
                    {SquadOrder::iter().map(option).collect_view()}
                </select>
            </div>
        </div>
        <p class="tally">
            <span role="status" prop:textContent=move || (t.player_count)(count.get())></span>
            <Show when=move || { count.get() > 1 }>
                <small aria-hidden="true"><Icon glyph=Glyph::COMPARE /> {t.compare_hint}</small>
            </Show>
        </p>
        <div class="squad">
            <For each=rows key=|row| *row let:row>
                {untrack(|| saves.player(row.id)).map(|saved| view! {
                    <SquadRow record=saved bin picker />
                })}
            </For>
            <ShowMore rows_wanted count />
        </div>
    }
}
