//! The saved players, as cards.

mod bin;
mod comparison;
mod listing;
mod picker;
mod radar;
mod row;
mod tools;

use leptos::prelude::*;
use strum::IntoEnumIterator;

use self::bin::{Bin, RecentlyDeleted, UndoDelete};
pub use self::comparison::Comparison;
use self::listing::listing;
use self::picker::{Picker, PickerNotice};
use self::row::SquadRow;
use self::tools::{Tools, UndoImport};
use crate::browser::page;
use crate::route::Route;
use crate::save::SquadOrder;
use crate::ui::state::{SquadView, screen_memo, use_saves, use_squad_view, use_text};
use crate::ui::widgets::{
    BATCH, Glyph, Icon, InputMode, Keyed, Link, NewPlayerButton, Screen, ShowMore, TextField,
};

#[component]
pub fn Squad() -> impl IntoView {
    let (saves, t) = (use_saves(), use_text());
    let remembered = use_squad_view();
    let left = remembered.get_value();
    let (bin, picker) = (Bin::new(left.deleted), Picker::new());
    let (search, rows_wanted) = (RwSignal::new(left.search), RwSignal::new(left.rows.max(BATCH)));
    on_cleanup(move || {
        remembered.set_value(SquadView {
            search: search.get_untracked(),
            rows: rows_wanted.get_untracked(),
            scroll: page::scroll(),
            deleted: bin.undoable.get_untracked(),
        });
    });
    let is_empty = move || saves.players().is_empty();
    let contents = move |is_empty| {
        if is_empty {
            view! {
                <p class="muted">{t.squad_empty}</p>
                <Link to=Route::Import label=t.roster.import glyph=Glyph::UPLOAD />
            }
            .into_any()
        } else {
            view! { <Tools /> <PlayerList search rows_wanted bin picker /> }.into_any()
        }
    };
    view! {
        <Screen title=t.squad class="wide squad-screen" scroll=left.scroll>
            <UndoImport />
            <Keyed value=is_empty children=contents />
            <RecentlyDeleted bin />
            <div class="actions">
                <UndoDelete bin />
                <PickerNotice picker />
                <NewPlayerButton />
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
    let (saves, t) = (use_saves(), use_text());
    let on_input = Callback::new(move |text| {
        rows_wanted.set(BATCH);
        search.set(text);
    });
    let order = screen_memo(move || saves.settings().squad_order);
    let listed =
        screen_memo(move || listing(saves.players().values(), &search.read(), order.get(), t));
    let count = Memo::new(move |_| listed.read().len());
    let rows = move || listed.read().iter().take(rows_wanted.get()).copied().collect::<Vec<_>>();
    let set_order = move |event| {
        let order = event_target_value(&event).parse().unwrap_or_default();
        saves.change_settings(|settings| settings.squad_order = order);
    };
    let option = move |each: SquadOrder| {
        let is_selected = move || order.get() == each;
        let label = (t.orders)(each);
        view! { <option value=each.into_str() prop:selected=is_selected>{label}</option> }
    };
    view! {
        <div class="filters">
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
                    <SquadRow saved bin picker />
                })}
            </For>
            <ShowMore rows_wanted count />
        </div>
    }
}
