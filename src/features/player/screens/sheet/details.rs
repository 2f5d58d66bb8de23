//! The exercise's sheet: its plain text, its tables and the calculation of the rating.

use leptos::ev;
use leptos::html::Details;
use leptos::prelude::*;

use crate::browser::events::listen;
use crate::features::player::text::sheet::{
    RowKind, Section, SheetRow, rating_working, sheet_tables,
};
use crate::features::player::text::sheet_screen::use_text;
use crate::route::Route;
use crate::rules::player::Player;
use crate::widgets::{AfterPaint, Button, CopyButton, Fold, Glyph, Link};

#[component]
pub fn ExerciseSheet(player: Player, is_open: bool) -> impl IntoView {
    let t = use_text();
    let fold = NodeRef::<Details>::new();
    // Open the fold before printing, so that the tables are printed.
    listen(window(), ev::beforeprint, move |_| {
        if let Some(fold) = fold.get() {
            _ = fold.set_attribute("open", "");
        }
    });
    let player = StoredValue::new(player);
    view! {
        <Fold title=t.player.plain_sheet node_ref=fold class="exercise" attr:open=is_open>
            <div class="stack">
                <PlainText player=player.get_value() />
                <AfterPaint>
                    <SheetTables player=player.get_value() />
                    <Working player=player.get_value() />
                </AfterPaint>
            </div>
        </Fold>
    }
}

#[component]
fn SheetTables(player: Player) -> impl IntoView {
    let table = |Section { title, rows }| {
        let rows = rows.into_iter().map(row).collect_view();
        view! { <section><h2>{title}</h2> <dl>{rows}</dl></section> }
    };
    view! { <div class="tables">{sheet_tables(&player, use_text().player).into_iter().map(table).collect_view()}</div> }
}

fn row(SheetRow { label, value, kind }: SheetRow) -> impl IntoView {
    let (class, gauge) = match kind {
        RowKind::Plain => ("", 0),
        RowKind::Gauge(value) => ("gauge", value),
        RowKind::Sum => ("total", 0),
    };
    view! {
        <div class=class style:--value=gauge.to_string()>
            <dt>{label}</dt>
            <dd><bdi>{value}</bdi></dd>
        </div>
    }
}

#[component]
fn Working(player: Player) -> impl IntoView {
    let t = use_text();
    let lines = rating_working(&player, t.player).into_iter().map(|line| view! { <li>{line}</li> });
    view! {
        <Fold title=t.working class="working">
            <ul>{lines.collect_view()}</ul>
            <small>{t.own_weights}</small>
        </Fold>
    }
}

#[component]
fn PlainText(player: Player) -> impl IntoView {
    let t = use_text();
    let text = t.player.plain_sheet(&player);
    let shown = text.clone();
    view! {
        <div class="stack tools">
            <pre data-testid="sheet-text" translate="no" tabindex="0">{shown}</pre>
            <div class="row sharing">
                <CopyButton label=t.copy_sheet text />
                <Button label=t.player.print glyph=Glyph::PRINT on:click=|_| _ = window().print() />
            </div>
            <small>{t.your_own_program}</small>
            <div class="row">
                <Link to=Route::CheckSheet label=t.check_creator glyph=Glyph::CHECK />
                <Link to=Route::CheckGuessing label=t.check_guessing glyph=Glyph::CHECK />
            </div>
        </div>
    }
}
