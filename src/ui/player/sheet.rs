//! A finished player's sheet.

use super::edit_player;
use crate::rules::player::Player;
use crate::save::Id;
use crate::text::Text;
use crate::text::sheet::{Row, RowKind, Section, Sheet};
use crate::ui::prelude::*;
use crate::ui::widgets::{CopyButton, Glyph, IconButton};

#[component]
pub fn PlayerSheet(
    player: Player,
    /// The id under which the player is saved, if they are.
    editable: Option<Id>,
) -> View {
    let t = use_text();
    let sheet = Sheet::new(&player, t);
    let plain_text = sheet.plain_text(t);
    let sections: View =
        sheet.sections.into_iter().map(|each| section(each, editable, t)).collect();
    let working: View = sheet.working.into_iter().map(|line| view! { <li>{line}</li> }).collect();
    view! {
        <div class="sheet">
            {sections}
            <section class="panel rating">
                <h2>{t.rating}</h2>
                <p class="numeral" data-testid="rating">{sheet.rating} <small>" / 100"</small></p>
                <p data-testid="verdict">{sheet.verdict}</p>
                <details>
                    <summary>{t.working}</summary>
                    <ul>{working}</ul>
                </details>
            </section>
        </div>
        <div class="stack"><CopyButton label=t.copy_sheet text=plain_text /></div>
    }
}

fn section(Section { title, step, rows }: Section, editable: Option<Id>, t: &Text) -> View {
    let edit = step.zip(editable).map(|(step, id)| {
        let app = use_app();
        let label = t.fill(t.labelled, &[&t.edit, &title]);
        view! { <IconButton label glyph=Glyph::EDIT on_press=move || edit_player(app, id, step) /> }
    });
    view! {
        <section class="panel">
            <h2>{title}</h2>
            {edit}
            <dl>{rows.into_iter().map(row).collect::<View>()}</dl>
        </section>
    }
}

fn row(Row { label, value, kind }: Row) -> View {
    let (class, gauge, test_id) = match kind {
        RowKind::Plain => ("", 0, None),
        RowKind::Gauge(value) => ("gauge", value, None),
        RowKind::Sum(test_id) => ("total", 0, test_id),
    };
    view! {
        <div class=class style:--value=gauge>
            <dt>{label}</dt>
            <dd data-testid=test_id><bdi>{value}</bdi></dd>
        </div>
    }
}
