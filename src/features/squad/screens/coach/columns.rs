//! Which column was read as what, and the way to correct it.

use leptos::html::Details;
use leptos::prelude::*;

use crate::features::squad::roster::{Column, Spreadsheet};
use crate::features::squad::text::use_text;
use crate::widgets::{Fold, Select};

/// A cell is cut to this many characters when it stands for its column.
const SAMPLE_LENGTH: usize = 24;

#[component]
pub fn Columns(table: RwSignal<Spreadsheet>) -> impl IntoView {
    let t = use_text();
    let short = |text: &str| text.chars().take(SAMPLE_LENGTH).collect::<String>();
    let first = table.read_untracked();
    let heading = |at: usize| {
        let written = first.header.as_ref().map(|header| short(header.cell(at)));
        written.filter(|text| !text.is_empty()).unwrap_or_else(|| (t.roster.column_number)(at + 1))
    };
    let is_used = |at: &usize| first.columns[*at].is_some() || first.samples(*at).next().is_some();
    let used: Vec<_> =
        (0..first.columns.len()).filter(is_used).map(|at| (at, heading(at))).collect();
    let read_as = move |at: usize| table.read().columns.get(at).copied().flatten();
    let name_of =
        move |column: Option<Column>| column.map_or(t.roster.ignored, |column| t.column(column));
    let choices = || [None].into_iter().chain(Column::all().map(Some));

    let chip = |(at, heading): (usize, String)| {
        view! {
            <li data-ignored=move || read_as(at).is_none()>
                <bdi>{heading}</bdi> " → " <b prop:textContent=move || name_of(read_as(at))></b>
            </li>
        }
    };
    let select = |(at, heading): (usize, String)| {
        let label = first
            .samples(at)
            .next()
            .map_or(heading.clone(), |sample| format!("{heading} ({})", short(sample)));
        let options = choices().map(|column| name_of(column).to_owned()).collect();
        let selected =
            Signal::derive(move || choices().position(|each| each == read_as(at)).unwrap_or(0));
        let on_change = Callback::new(move |index| {
            table.write().set_column(at, choices().nth(index).flatten());
        });
        view! { <Select name=format!("column_{at}") label options selected on_change /> }
    };
    let (chips, selects) = (
        used.iter().cloned().map(chip).collect_view(),
        used.into_iter().map(select).collect_view(),
    );
    let (fold, needs_help) =
        (NodeRef::<Details>::new(), first.header.is_none() && first.columns.len() > 1);
    fold.on_load(move |fold| fold.set_open(needs_help));
    view! {
        <ul class="chips" aria-label=t.roster.columns>{chips}</ul>
        <Fold title=t.roster.correct_columns node_ref=fold><div class="pairs">{selects}</div></Fold>
    }
}
