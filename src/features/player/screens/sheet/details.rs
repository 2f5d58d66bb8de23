//! What the sheet folds away: its tables, its working and its plain text.

use leptos::ev;
use leptos::html::Details;
use leptos::prelude::*;
use leptos_use_event_listener::use_event_listener;

use crate::features::player::text::sheet::{
    RowKind, Section, SheetRow, rating_working, sheet_tables,
};
use crate::features::player::text::use_text;
use crate::rules::player::Player;
use crate::widgets::{Button, CopyButton, Fold, Glyph};

#[component]
pub fn SheetTables(player: Player) -> impl IntoView {
    let t = use_text();
    let fold = NodeRef::<Details>::new();
    // A printed sheet has its tables.
    _ = use_event_listener(window(), ev::beforeprint, move |_| {
        if let Some(fold) = fold.get() {
            _ = fold.set_attribute("open", "");
        }
    });
    let table = |Section { title, rows }| {
        let rows = rows.into_iter().map(row).collect_view();
        view! { <section><h2>{title}</h2> <dl>{rows}</dl></section> }
    };
    let tables = sheet_tables(&player, t).into_iter().map(table).collect_view();
    view! {
        <Fold title=t.all_figures node_ref=fold>
            <div class="tables">{tables}</div>
            <div class="stack tools">
                <Button label=t.print glyph=Glyph::PRINT on:click=|_| _ = window().print() />
            </div>
        </Fold>
    }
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
pub fn Working(player: Player) -> impl IntoView {
    let t = use_text();
    let lines = rating_working(&player, t).into_iter().map(|line| view! { <li>{line}</li> });
    view! {
        <Fold title=t.working class="working">
            <ul>{lines.collect_view()}</ul>
            <small>{t.own_weights}</small>
        </Fold>
    }
}

#[component]
pub fn PlainText(player: Player) -> impl IntoView {
    let t = use_text();
    let text = t.plain_sheet(&player);
    let shown = text.clone();
    view! {
        <Fold title=t.plain_sheet class="tools">
            // It scrolls sideways, so a keyboard must be able to reach it.
            <pre data-testid="sheet-text" tabindex="0" translate="no">{shown}</pre>
            <div class="stack"><CopyButton label=t.copy_sheet text /></div>
        </Fold>
    }
}
