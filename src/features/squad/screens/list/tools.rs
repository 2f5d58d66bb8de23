//! The links to the coach's screens, and the notice that can undo an import.

use leptos::prelude::*;

use crate::browser::{clock, page};
use crate::context::{use_dialog, use_saves};
use crate::features::player::records::PlayerQueries;
use crate::features::squad::commands::{
    changed_since_import, forget_last_import, last_import, undo_import,
};
use crate::features::squad::screens::figures_waiting::FiguresWaiting;
use crate::features::squad::text::use_text;
use crate::route::Route;
use crate::widgets::{Button, CsvButton, Glyph, IconButton, Link};

#[component]
pub fn Tools() -> impl IntoView {
    let saves = use_saves();
    let t = use_text();
    let words = t.roster;
    view! {
        <FiguresWaiting />
        <nav class="shortcuts squad-tools">
            <Link to=Route::Import label=words.import_short glyph=Glyph::UPLOAD />
            <Link to=Route::SquadSeason label=t.player.season glyph=Glyph::CHART />
            <Link to=Route::SquadKit label=words.kit_short glyph=Glyph::SHIRT />
            <Link to=Route::Print label=t.player.print glyph=Glyph::PRINT />
            <CsvButton
                label=words.export
                name=words.export_file
                hook="export-roster"
                text=move || t.squad_csv(&saves.squad_by_number())
            />
        </nav>
        <p class="on-paper">{words.print_elsewhere}</p>
    }
}

#[component]
pub fn UndoImport() -> impl IntoView {
    let saves = use_saves();
    let dialog = use_dialog();
    let t = use_text();
    let words = t.roster;
    let report = move || {
        let import = last_import(&saves)?;
        let added = import.added();
        let updated = import.replaced.len();
        let parts = [(added, words.new_count), (updated, words.updated_count)]
            .into_iter()
            .filter(|(count, _)| *count > 0);
        let done = parts.map(|(count, words)| words(count)).collect::<Vec<_>>().join(", ");
        Some(if saves.is_losing_data() { words.imported_unsaved } else { words.imported }(&done))
    };
    let undo = move || {
        saves.change(|store| undo_import(store, clock::now()));
        page::focus_in_place("h1");
    };
    let ask = move |_| match saves.read(changed_since_import) {
        0 => undo(),
        count => dialog.confirm(&(words.undo_question)(count), words.undo_import, undo),
    };
    view! {
        <Show when=move || last_import(&saves).is_some()>
            <div class="notice imported" role="status">
                <p prop:textContent=move || report().unwrap_or_default()></p>
                <Button label=words.undo_import on:click=ask />
                <IconButton
                    label=t.common.close
                    glyph=Glyph::CLOSE
                    on:click=move |_| saves.change(forget_last_import)
                />
            </div>
        </Show>
    }
}
